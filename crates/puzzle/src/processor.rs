//! Runs a kernel with the instructions that this processor turns out to have.

#![cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "detected instructions are called so"))]

/// Runs `kernel`, compiled once for any processor and once for AVX2 and BMI2, whichever applies.
///
/// Only what is inlined into it gains, so give it and its callees `#[inline(always)]`. The environment variable
/// `ALCUIN_PORTABLE` chooses the first, which is how the tests compare them.
#[inline(always)]
pub fn accelerated<Output>(kernel: impl FnOnce() -> Output) -> Output {
    #[cfg(target_arch = "x86_64")]
    if *x86::IS_MODERN {
        // SAFETY: every feature that the function is compiled with has been detected.
        return unsafe { x86::modern(kernel) };
    }
    kernel()
}

/// Asks for the cache line of a value that will soon be read.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            std::ptr::from_ref(value).cast(),
        );
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::sync::LazyLock;

    pub(super) static IS_MODERN: LazyLock<bool> = LazyLock::new(|| {
        std::env::var_os("ALCUIN_PORTABLE").is_none()
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    });

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub(super) fn modern<Output>(kernel: impl FnOnce() -> Output) -> Output {
        kernel()
    }
}
