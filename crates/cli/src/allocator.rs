//! The system's allocator, asking Linux for huge pages behind large blocks.
//!
//! Graph algorithms jump about in arrays of hundreds of megabytes, where with small pages most jumps also miss
//! the cache of page addresses. Many distributions give huge pages only to those who ask.
//!
//! A block that the system refuses ends the command with a message, where Rust would abort it.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};

const LARGE: usize = 4 << 20;
const PAGE: usize = 4096;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

#[inline]
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        give_up();
    }
    if size >= LARGE {
        let lead = block.addr() % PAGE;
        // SAFETY: the pages overlap a block that is ours, and this advice changes neither their contents nor
        // their protection. If it is refused, nothing happens.
        unsafe { libc::madvise(block.wrapping_sub(lead).cast(), size + lead, libc::MADV_HUGEPAGE) };
    }
    block
}

#[cold]
fn give_up() -> ! {
    const MESSAGE: &str =
        "error: the system has no more memory to give; try a smaller input, or raise `ulimit -v`\n";
    // SAFETY: the pointer and length are those of the message. Neither call allocates or takes a lock.
    unsafe {
        libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
        libc::_exit(3)
    }
}

// SAFETY: each method passes its arguments to `System`, whose contract is the same, and returns its result.
unsafe impl GlobalAlloc for HugePages {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advised(unsafe { System.realloc(block, layout, size) }, size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
