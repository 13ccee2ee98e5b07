//! Run-time selection of the SIMD instruction set.

use std::sync::LazyLock;

pub use fearless_simd::Level as SimdLevel;

/// The environment variable that caps the level. Its value is one of [`LEVEL_NAMES`].
pub const LEVEL_CAP_VARIABLE: &str = "QUEENDOKU_SIMD";

/// The names of all levels: those of x86, widest first, then that of ARM.
pub const LEVEL_NAMES: [&str; 5] = ["avx512", "avx2", "sse4.2", "sse2", "neon"];

/// A level that the CPU supports.
#[derive(Clone, Copy, Debug)]
pub struct AvailableLevel {
    /// One of [`LEVEL_NAMES`].
    pub name: &'static str,
    /// The value to dispatch on.
    pub level: SimdLevel,
}

/// Returns the levels that the CPU supports, widest first.
pub fn list_available_levels() -> Vec<AvailableLevel> {
    let widest = SimdLevel::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        widest.as_avx512().map(SimdLevel::Avx512),
        widest.as_avx2().map(SimdLevel::Avx2),
        widest.as_sse4_2().map(SimdLevel::Sse4_2),
        widest.as_sse2().map(SimdLevel::Sse2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [None, None, None, None, Some(widest)];
    LEVEL_NAMES
        .into_iter()
        .zip(levels)
        .filter_map(|(name, level)| level.map(|level| AvailableLevel { name, level }))
        .collect()
}

/// Returns the widest level that the CPU supports and [`LEVEL_CAP_VARIABLE`] allows. The result is cached.
pub fn detect_level() -> SimdLevel {
    static LEVEL: LazyLock<SimdLevel> = LazyLock::new(|| {
        let cap = std::env::var(LEVEL_CAP_VARIABLE).unwrap_or_default();
        list_available_levels()
            .into_iter()
            .find(|available| available.name == cap)
            .map_or_else(SimdLevel::new, |available| available.level)
    });
    *LEVEL
}
