//! Permutation groups on up to 65,536 points: order, membership, factorisation, and what they make of a colouring.
//!
//! A *base* is an order of the points. The *level* of a point is the subgroup that fixes all earlier points, and
//! its *orbit* is where that subgroup can take it. The order of the group is the product of the orbits' sizes.
//!
//! Work is reported to a `spend` callback, in steps, which may stop it with any error.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod chain;
mod check;
mod colours;
mod permutation;
mod words;

pub use chain::Chain;
pub use check::check_apart;
pub use permutation::Permutation;
pub use words::Words;

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::convert::Infallible;

    use dashu_int::UBig;

    use super::*;

    fn freely(_: usize) -> Result<(), Infallible> {
        Ok(())
    }

    fn shuffled(degree: u16, moved: usize, random: &mut fastrand::Rng) -> Permutation {
        let mut images: Vec<u16> = (0..degree).collect();
        let first = random.usize(..=usize::from(degree) - moved);
        random.shuffle(&mut images[first..first + moved]);
        Permutation::new(images).unwrap()
    }

    #[test]
    fn order_membership_and_words_agree_with_listing_the_group() {
        for seed in 0..1000 {
            let mut random = fastrand::Rng::with_seed(seed);
            let generators: Vec<_> =
                (0..random.u8(..4)).map(|_| shuffled(7, random.usize(2..=7), &mut random)).collect();
            let (mut members, mut pending) = (HashSet::new(), vec![Permutation::identity(7)]);
            while let Some(member) = pending.pop() {
                if members.insert(member.clone()) {
                    pending.extend(generators.iter().map(|generator| member.then(generator)));
                }
            }
            let Ok(chain) = Chain::new(&[3, 0, 6, 1, 5, 2, 4], &generators, &mut freely);
            assert_eq!(chain.order(), UBig::from(members.len()), "{seed}");
            let weighed: Vec<_> = generators.iter().map(|generator| (generator.clone(), 1)).collect();
            let Ok(words) = Words::new(&chain, &weighed, &mut freely);
            for _ in 0..20 {
                let other = shuffled(7, random.usize(1..=7), &mut random);
                assert_eq!(chain.contains(&other), members.contains(&other));
                let undone = words.undo(&other).map(|word| {
                    word.iter().fold(other.clone(), |sum, &letter| sum.then(&generators[letter]))
                });
                assert_eq!(undone, members.contains(&other).then(|| Permutation::identity(7)));
            }
        }
    }

    #[test]
    fn carriers_and_counts_of_colourings_agree_with_listing_them() {
        for seed in 0..300 {
            let mut random = fastrand::Rng::with_seed(seed);
            let generators: Vec<_> =
                (0..random.u8(..4)).map(|_| shuffled(7, random.usize(2..=7), &mut random)).collect();
            let colours: Vec<u16> = (0..7).map(|_| random.u16(..4)).collect();
            let (mut reached, mut pending) = (HashSet::new(), vec![colours.clone()]);
            while let Some(colouring) = pending.pop() {
                if reached.insert(colouring.clone()) {
                    pending.extend(generators.iter().map(|generator| generator.apply(&colouring)));
                }
            }
            let Ok(chain) = Chain::new(&[3, 0, 6, 1, 5, 2, 4], &generators, &mut freely);
            assert_eq!(chain.colourings(&colours, &mut freely), Ok(reached.len().into()), "{seed}");
            for _ in 0..20 {
                let other = shuffled(7, random.usize(1..=7), &mut random).apply(&colours);
                let Ok(carrier) = chain.carrier(&colours, &other, &mut freely);
                assert_eq!(carrier.is_some(), reached.contains(&other));
                assert!(
                    carrier.is_none_or(|member| chain.contains(&member) && member.apply(&colours) == other)
                );
            }
        }
    }

    #[test]
    fn powers_and_orders_agree_with_repeating() {
        let mut random = fastrand::Rng::with_seed(0);
        for _ in 0..50 {
            let (permutation, identity) = (shuffled(12, 12, &mut random), Permutation::identity(12));
            let mut product = permutation.clone();
            let mut times = 1;
            while product != identity {
                assert_eq!(permutation.power(times), product);
                assert_eq!(permutation.power(-times), product.inverse());
                product = product.then(&permutation);
                times += 1;
            }
            assert_eq!(permutation.order(), Some(times));
        }
    }

    #[test]
    fn the_symmetric_group_on_a_hundred_points() {
        let turn = Permutation::new((1..100).chain([0]).collect()).unwrap();
        let swap = Permutation::new([1, 0].into_iter().chain(2..100).collect()).unwrap();
        let Ok(chain) = Chain::new(&Vec::from_iter(0..100), &[turn, swap], &mut freely);
        assert_eq!(chain.order(), (1..=100u8).map(UBig::from).product());
    }
}
