//! Opens a connection between each two processes. Timely's own way waits for ever, and prints while it does.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use alcuin_search::census::{CensusError, Ending, Job};
use socket2::{SockRef, TcpKeepalive};

/// How long the processes may take to be started.
const GATHERING: Duration = Duration::from_secs(300);

/// How long a connection or a greeting may take, and the pause between tries.
const ANSWER: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(5);

/// After so much silence the system asks whether the other machine is still there.
const SILENCE: Duration = Duration::from_secs(30);

/// What a greeting begins with, and the version of what follows it, which changes with timely's framing too.
const MARK: [u8; 13] = *b"alcuin census";
const LINK_VERSION: u8 = 1;

/// A connection to each other process. Each calls those before it, and listens for those after it.
pub(crate) fn meet(hosts: &[String], index: usize, job: &Job) -> Result<Vec<Option<TcpStream>>, CensusError> {
    let refusal = |action: &str, host: &str, error: io::Error| {
        CensusError::Refused(format!("cannot {action} {host}: {error}"))
    };
    let listen = || {
        TcpListener::bind(&hosts[index])
            .and_then(|listener| listener.set_nonblocking(true).map(|()| listener))
    };
    let listener = (index + 1 < hosts.len())
        .then(listen)
        .transpose()
        .map_err(|error| refusal("listen at", &hosts[index], error))?;
    let find = |host: &String| {
        host.to_socket_addrs().map(Vec::from_iter).map_err(|error| refusal("find", host, error))
    };
    let earlier: Vec<_> = hosts[..index].iter().map(find).collect::<Result<_, _>>()?;

    let (mut sockets, began): (Vec<_>, _) = (hosts.iter().map(|_| None).collect(), Instant::now());
    while let Some(missing) = (0..hosts.len()).find(|&other| other != index && sockets[other].is_none()) {
        let absent = || Ending::Lost(format!("process {missing}, at {}, did not join", hosts[missing]));
        match job.go_on() {
            Ok(()) if began.elapsed() < GATHERING => {}
            Err(Ending::Interrupted) => return Err(CensusError::Stopped(Ending::Interrupted)),
            _ => return Err(CensusError::Stopped(absent())),
        }
        let socket = match earlier.get(missing) {
            Some(addresses) => {
                addresses.iter().find_map(|address| TcpStream::connect_timeout(address, ANSWER).ok())
            }
            None => listener.as_ref().and_then(|listener| listener.accept().ok()).map(|accepted| accepted.0),
        };
        // Whatever does not greet is a stranger, and is passed over.
        let Some((socket, [version, other, last])) =
            socket.and_then(|socket| greet(socket, index, hosts.len()).ok())
        else {
            std::thread::sleep(PAUSE);
            continue;
        };
        let other = usize::from(other);
        let fault = match other {
            _ if version != LINK_VERSION => "is another version of Alcuin",
            _ if usize::from(last) + 1 != hosts.len() => "has another list of hosts",
            _ if other == index || sockets.get(other).is_none_or(Option::is_some) => "was started twice",
            _ if missing < index && other != missing || missing > index && other < index => {
                "has the hosts in another order"
            }
            _ => {
                sockets[other] = Some(socket);
                continue;
            }
        };
        return Err(CensusError::Refused(format!(
            "process {other} {fault}; start the same command on every machine"
        )));
    }
    Ok(sockets)
}

/// Exchanges the version of the link, the number of the process, and that of the last process.
fn greet(mut socket: TcpStream, index: usize, count: usize) -> io::Result<(TcpStream, [u8; 3])> {
    socket.set_nonblocking(false)?;
    socket.set_nodelay(true)?;
    socket.set_read_timeout(Some(ANSWER))?;
    SockRef::from(&socket).set_tcp_keepalive(&TcpKeepalive::new().with_time(SILENCE))?;
    socket.write_all(&[&MARK[..], &[LINK_VERSION, index as u8, (count - 1) as u8]].concat())?;
    let mut reply = [0; MARK.len() + 3];
    socket.read_exact(&mut reply)?;
    socket.set_read_timeout(None)?;
    // A call to a port on which nobody listens can be answered by the calling socket itself.
    let is_echo = socket.local_addr()? == socket.peer_addr()?;
    match reply {
        [mark @ .., version, other, last] if mark == MARK && !is_echo => Ok((socket, [version, other, last])),
        _ => Err(io::ErrorKind::InvalidData.into()),
    }
}
