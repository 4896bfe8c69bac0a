//! These use nothing outside `simd`, so that `.ci/cross` can build them alone for other targets.

use super::{Backend, Task, Vector};

/// Holds each operation equal to the same on plain words.
struct EveryOperation;

impl Task for EveryOperation {
    fn run<V: Vector>(self) {
        const WORDS: [u32; 7] = [0, 1, u32::MAX, 0, 1 << 31, 0x1234_5678, 0xFEDC_0000];
        let words = |v: V| Vec::from_iter((0..V::LANES).map(|lane| v.lane(lane)));
        for by in 0..32 {
            let (mut a, mut b) = (V::splat(0), V::splat(0));
            for lane in 0..V::LANES {
                *a.lane_mut(lane) = WORDS[(lane + by as usize) % 7];
                *b.lane_mut(lane) = WORDS[(lane * 3 + by as usize / 7) % 7];
            }
            let same = |name: &str, found: V, plain: &dyn Fn(u32, u32) -> u32| {
                let expected = (0..V::LANES).map(|lane| plain(a.lane(lane), b.lane(lane)));
                assert_eq!(words(found), Vec::from_iter(expected), "{name}");
            };
            same("splat", V::splat(WORDS[6]), &|_, _| WORDS[6]);
            same("and", a & b, &|a, b| a & b);
            same("or", a | b, &|a, b| a | b);
            same("xor", a ^ b, &|a, b| a ^ b);
            same("not", !a, &|a, _| !a);
            same("add", a + b, &u32::wrapping_add);
            same("sub", a - b, &u32::wrapping_sub);
            same("shl", a << by, &|a, _| a << by);
            same("shr", a >> by, &|a, _| a >> by);
            same("is_zero", a.is_zero(), &|a, _| if a == 0 { u32::MAX } else { 0 });
            let zeros = (0..V::LANES).filter(|&lane| a.lane(lane) == 0).map(|lane| 1 << lane);
            assert_eq!(a.zero_lanes(), zeros.sum::<u32>());
        }
    }
}

#[test]
fn every_back_end_works_like_plain_words() {
    EveryOperation.run::<super::portable::Portable>();
    for backend in Backend::available() {
        for jobs in [1, 8, 1000] {
            backend.run_jobs(jobs, EveryOperation);
            backend.run_hottest_jobs(jobs, EveryOperation);
        }
    }
}

#[test]
fn a_name_gives_that_back_end_or_the_best_that_is_no_wider() {
    let here = Vec::from_iter(Backend::available().into_iter().map(Backend::name));
    let first_here = |names: &[&'static str]| names.iter().copied().find(|n| here.contains(n));
    let all = ["avx512", "avx2", "neon", "simd128", "portable"];
    for (name, choices) in [
        ("", &all[..]),
        ("unknown", &all),
        ("avx512", &all),
        ("avx2", &all[1..]),
        ("neon", &all[2..]),
        ("simd128", &all[2..]),
        ("portable", &all[4..]),
        ("off", &all[4..]),
    ] {
        // A build for browsers has only `simd128`, whatever is asked for.
        let expected = first_here(choices).unwrap_or("simd128");
        assert_eq!(Backend::named(name).name(), expected, "{name}");
    }
}

#[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
#[test]
fn arm_and_webassembly_choose_their_own_back_end() {
    let own = if cfg!(target_arch = "aarch64") { "neon" } else { "simd128" };
    assert_eq!(Backend::named("").name(), own);
}
