//! Who crosses, and who may be left with whom.
//!
//! A party is one number in mixed radix, with a digit for each role that counts its people. Parties can
//! therefore be added and subtracted as numbers.

use alcuin_family::words::unknown;
use alcuin_family::{Keys, RecipeError};
use itertools::Itertools;

pub(crate) type Party = u64;

pub(crate) struct Role {
    pub(crate) name: String,
    pub(crate) count: u64,
    /// The party of one such person.
    pub(crate) one: Party,
    rows: bool,
    guards: bool,
    time: u64,
}

pub(crate) struct Cast {
    pub(crate) title: String,
    pub(crate) roles: Vec<Role>,
    pub(crate) everyone: Party,
    pub(crate) timed: bool,
    seats: u64,
    eats: Vec<[usize; 2]>,
    outnumber: Vec<[usize; 2]>,
    couples: Vec<[usize; 2]>,
}

/// The most parties that a cast can form, so that listing the safe ones stays quick.
const MOST_PARTIES: u64 = 1 << 22;

/// A named cast, as the keys that a user would give for it.
struct Preset {
    title: String,
    names: Vec<String>,
    keys: Vec<(&'static str, Vec<String>)>,
}

fn preset(keys: &Keys) -> Result<Preset, RecipeError> {
    let words = |text: &str| text.split(' ').map(String::from).collect_vec();
    if let Some(names) = keys.list("cast").filter(|names| names.len() > 1) {
        keys.forbid(&["pairs"], "it is for missionaries and couples")?;
        return Ok(Preset {
            title: "River crossing".into(),
            names: names.into_iter().map(String::from).collect(),
            keys: vec![],
        });
    }
    Ok(match keys.choice("cast", &["farmer", "missionaries", "couples"])? {
        "farmer" => {
            keys.forbid(&["pairs"], "it is for missionaries and couples")?;
            let keys = vec![("rowers", words("F")), ("eats", words("W>G G>C"))];
            Preset { title: "Wolf, goat and cabbage".into(), names: words("F W G C"), keys }
        }
        "missionaries" => {
            let pairs = keys.number("pairs", 3, 1..=1000)? as usize;
            let names = ["M", "C"].iter().flat_map(|&name| vec![name.to_owned(); pairs]).collect();
            Preset {
                title: format!("Missionaries and cannibals, {pairs} of each"),
                names,
                keys: vec![("outnumber", words("C>M"))],
            }
        }
        _ => {
            let couples = ('A'..).zip('a'..).take(keys.number("pairs", 3, 1..=11)? as usize).collect_vec();
            let names =
                couples.iter().flat_map(|(first, second)| [first.to_string(), second.to_string()]).collect();
            let keys = vec![(
                "couples",
                couples.iter().map(|(first, second)| format!("{first}>{second}")).collect(),
            )];
            Preset { title: format!("Jealous couples, {} of them", couples.len()), names, keys }
        }
    })
}

impl Cast {
    pub(crate) fn read(keys: &Keys) -> Result<Self, RecipeError> {
        let Preset { title, names, keys: defaults } = preset(keys)?;
        if let Some(name) = names.iter().find(|name| name.contains(['|', '*', '>', ' ']) || *name == "-") {
            return Err(keys.refuse(
                "cast",
                format!("`{name}` cannot be a name: states use spaces, `|` and `*`, and rules use `>`"),
            ));
        }
        let distinct = names.iter().map(String::as_str).unique().collect_vec();
        let list = |key: &str| {
            let default = || {
                Some(defaults.iter().find(|entry| entry.0 == key)?.1.iter().map(String::as_str).collect_vec())
            };
            keys.list(key).or_else(default)
        };
        let role = |key: &str, name: &str| {
            let place = distinct.iter().position(|other| *other == name.trim());
            place.ok_or_else(|| keys.refuse(key, unknown("name", name, &distinct)))
        };
        let group = |key| {
            list(key)
                .map(|names| names.iter().map(|name| role(key, name)).collect::<Result<Vec<_>, _>>())
                .transpose()
        };
        let pairs = |key| -> Result<Vec<[usize; 2]>, RecipeError> {
            let pair = |text: &str| match text.split_once('>') {
                Some((first, second)) => Ok([role(key, first)?, role(key, second)?]),
                None => Err(keys.refuse(key, format!("`{text}` is not a pair such as wolf>goat"))),
            };
            list(key).unwrap_or_default().into_iter().map(pair).collect()
        };
        let rowers = group("rowers")?;
        let guards = group("guards")?.or(rowers.clone()).unwrap_or_default();
        let times = read_times(keys, &names)?;

        let (mut roles, mut one) = (Vec::new(), 1u64);
        for (index, &name) in distinct.iter().enumerate() {
            let places = names.iter().positions(|other| other == name).collect_vec();
            let time = times
                .as_ref()
                .map_or(Ok(1), |times| places.iter().map(|&place| times[place]).all_equal_value());
            let time = time.map_err(|_| {
                keys.refuse("times", format!("everyone called `{name}` must have the same time"))
            })?;
            let rows = rowers.as_ref().is_none_or(|rowers| rowers.contains(&index));
            roles.push(Role {
                name: name.into(),
                count: places.len() as u64,
                one,
                rows,
                guards: guards.contains(&index),
                time,
            });
            one *= places.len() as u64 + 1;
            if one > MOST_PARTIES {
                return Err(keys.refuse("cast", "a cast may have at most 22 different people"));
            }
        }
        Ok(Self {
            title,
            roles,
            everyone: one - 1,
            timed: times.is_some(),
            seats: keys.number("boat", 2, 1..=1000)?.into(),
            eats: pairs("eats")?,
            outnumber: pairs("outnumber")?,
            couples: pairs("couples")?,
        })
    }

    /// How many of a role are in a party.
    pub(crate) fn count(&self, party: Party, role: usize) -> u64 {
        party / self.roles[role].one % (self.roles[role].count + 1)
    }

    fn present(&self, party: Party) -> impl Iterator<Item = &Role> {
        self.roles
            .iter()
            .enumerate()
            .filter(move |&(role, _)| self.count(party, role) > 0)
            .map(|(_, role)| role)
    }

    /// The party of the only person who can row, if there is just one.
    pub(crate) fn lone_rower(&self) -> Option<Party> {
        self.roles
            .iter()
            .filter(|role| role.rows)
            .exactly_one()
            .ok()
            .filter(|role| role.count == 1)
            .map(|role| role.one)
    }

    /// The two roles that make a party unsafe, with the verb that joins them.
    pub(crate) fn quarrel(&self, party: Party) -> Option<(usize, &'static str, usize)> {
        let count = |role| self.count(party, role);
        let unguarded = || !self.present(party).any(|role| role.guards);
        let eaten =
            self.eats.iter().find(|&&[a, b]| count(a) > u64::from(a == b) && count(b) > 0 && unguarded());
        let outnumbered = || self.outnumber.iter().find(|&&[a, b]| count(a) > count(b) && count(b) > 0);
        let jealous = || {
            let [_, alone] = self.couples.iter().find(|&&[a, b]| count(a) == 0 && count(b) > 0)?;
            self.couples
                .iter()
                .find(|&&[rival, _]| count(rival) > 0)
                .map(|&[rival, _]| (rival, "is left with", *alone))
        };
        let outnumbered = || outnumbered().map(|&[a, b]| (a, "outnumbers", b));
        eaten.map(|&[a, b]| (a, "eats", b)).or_else(outnumbered).or_else(jealous)
    }

    pub(crate) fn is_safe(&self, party: Party) -> bool {
        self.quarrel(party).is_none()
    }

    /// Each safe boatload with a rower that can be drawn from a bank.
    pub(crate) fn boatloads(&self, bank: Party, mut visit: impl FnMut(Party)) {
        // An odometer over the roles, which carries when a role runs out or the boat is full.
        let (mut load, mut seated, mut role) = (0, 0, 0);
        while role < self.roles.len() {
            let aboard = self.count(load, role);
            if aboard < self.count(bank, role) && seated < self.seats {
                (load, seated, role) = (load + self.roles[role].one, seated + 1, 0);
                if self.present(load).any(|role| role.rows) && self.is_safe(load) {
                    visit(load);
                }
            } else {
                (load, seated, role) = (load - aboard * self.roles[role].one, seated - aboard, role + 1);
            }
        }
    }

    /// How long a boatload takes to cross.
    pub(crate) fn time(&self, load: Party) -> u64 {
        self.present(load).map(|role| role.time).max().unwrap_or(0)
    }

    /// Names of one letter run together, and longer ones are parted by spaces.
    pub(crate) fn is_terse(&self) -> bool {
        self.roles.iter().all(|role| role.name.chars().count() == 1)
    }

    pub(crate) fn name(&self, party: Party) -> String {
        let people = self
            .roles
            .iter()
            .enumerate()
            .flat_map(|(index, role)| (0..self.count(party, index)).map(|_| &role.name));
        people.format(if self.is_terse() { "" } else { " " }).to_string()
    }
}

fn read_times(keys: &Keys, names: &[String]) -> Result<Option<Vec<u64>>, RecipeError> {
    let read = |times: Vec<&str>| {
        let times: Option<Vec<u64>> =
            times.iter().map(|time| time.parse::<u32>().ok().map(u64::from)).collect();
        let wanted = || {
            keys.refuse("times", format!("expected {} whole numbers, one for each of the cast", names.len()))
        };
        times.filter(|times| times.len() == names.len()).ok_or_else(wanted)
    };
    keys.list("times").map(read).transpose()
}
