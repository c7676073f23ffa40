//! A connection as timely sees it, which never fails.
//!
//! Timely answers any error on a socket with a panic that spreads to its other threads. So errors are noted here
//! instead, and the census finds the note while it waits for a parcel.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, OnceLock};

use timely::communication::allocator::zero_copy::stream::Stream;

/// The connection to one other process.
pub(crate) struct Wire {
    socket: TcpStream,
    is_closed: AtomicBool,
    cut: OnceLock<()>,
}

impl Wire {
    pub(crate) fn new(socket: TcpStream) -> Arc<Self> {
        Arc::new(Self { socket, is_closed: false.into(), cut: OnceLock::new() })
    }

    /// Whether nothing more will come.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed.load(SeqCst)
    }

    /// Ends the connection and its threads. The dataflow must be gone.
    pub(crate) fn cut(&self) {
        _ = self.cut.set(());
        _ = self.socket.shutdown(Shutdown::Both);
    }
}

/// A handle on a wire for one of timely's threads.
pub(crate) struct Line(pub(crate) Arc<Wire>);

impl Read for Line {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        loop {
            match (&self.0.socket).read(bytes) {
                Ok(length @ 1..) => return Ok(length),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
        self.0.is_closed.store(true, SeqCst);
        // The thread can only be ended by unwinding, which is silent this way, and harmless once the dataflow is gone.
        self.0.cut.wait();
        std::panic::resume_unwind(Box::new(()))
    }
}

impl Write for Line {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if (&self.0.socket).write_all(bytes).is_err() {
            _ = self.0.socket.shutdown(Shutdown::Both);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Stream for Line {
    fn try_clone(&self) -> io::Result<Self> {
        Ok(Self(self.0.clone()))
    }

    fn set_nonblocking(&self, nonblocking: bool) -> io::Result<()> {
        self.0.socket.set_nonblocking(nonblocking)
    }

    fn shutdown(&self, how: Shutdown) -> io::Result<()> {
        _ = self.0.socket.shutdown(how);
        Ok(())
    }
}
