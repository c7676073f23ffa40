//! Sequences of turns as cubers write them: `R U2 R'`, repeats `(R U)3`, commutators `[R, U]` and conjugates `[F: R]`.

use std::collections::HashMap;

use alcuin_family::Typed;
use alcuin_family::words::{did_you_mean, grouped, nearest};
use alcuin_group::Permutation;
use itertools::Itertools;

/// The most characters in a sequence, or in all that a definition has.
const LONGEST_TEXT: usize = 200_000;
const DEEPEST_NESTING: usize = 100;
const MOST_DERIVED: usize = 1000;

/// The most turns of a sequence that are listed once its repeats are written out.
const LONGEST_LIST: usize = Typed::MOST;

const PRIMES: [char; 4] = ['\'', '’', '′', '`'];
const MARKS: [char; 6] = ['(', ')', '[', ']', ',', ':'];

/// The turns that a definition names.
#[derive(Default)]
pub(crate) struct Turns {
    points: usize,
    pub(crate) names: Vec<String>,
    pub(crate) effects: Vec<Permutation>,
    numbers: HashMap<String, usize>,
}

/// A turn, by its number, so many times over. A negative amount goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeated {
    pub(crate) turn: usize,
    pub(crate) amount: i64,
}

#[derive(Clone)]
pub(crate) struct Sequence {
    pub(crate) effect: Permutation,
    /// Its turns in order, unless they are too many.
    pub(crate) list: Option<Vec<Repeated>>,
}

#[derive(Clone, Copy)]
enum Token {
    Turn(Repeated),
    Open(char),
    /// The comma of a commutator, or the colon of a conjugate.
    Part(char),
    Close(char, i64),
}

/// What has been read within a pair of brackets.
struct Bracket {
    opening: char,
    /// What stood before a comma or colon, and which of those it was.
    first: Option<(Sequence, char)>,
    current: Sequence,
}

impl Turns {
    /// A derived turn may use others that come later. One whose name is among the `given` is left out.
    pub(crate) fn new(
        points: usize,
        given: Vec<(String, Permutation)>,
        derived: &[(String, String)],
    ) -> Result<Self, String> {
        require_few(derived.len())?;
        require_short(derived.iter().map(|(_, text)| text.len()).sum())?;
        let (names, effects): (Vec<_>, _) = given.into_iter().unzip();
        let mut turns = Self { points, numbers: names.iter().cloned().zip(0..).collect(), names, effects };
        let first_derived = turns.names.len();
        let derived = derived.iter().filter(|(name, _)| !turns.numbers.contains_key(name)).collect_vec();
        for (name, _) in &derived {
            turns.numbers.insert(name.clone(), turns.names.len());
            turns.names.push(name.clone());
            turns.effects.push(Permutation::identity(points));
        }
        let in_move = |name: &str, reason: String| format!("the derived move `{name}`: {reason}");
        let mut waiting = Vec::new();
        for (number, (name, text)) in (first_derived..).zip(derived) {
            waiting.push((number, turns.tokens(text).map_err(|reason| in_move(name, reason))?));
        }
        let mut is_known = (0..turns.names.len()).map(|number| number < first_derived).collect_vec();
        while !waiting.is_empty() {
            let is_ready = |token: &Token| !matches!(token, Token::Turn(used) if !is_known[used.turn]);
            let Some(place) = waiting.iter().position(|(_, tokens)| tokens.iter().all(is_ready)) else {
                return Err(in_move(
                    &turns.names[waiting[0].0],
                    "its definition goes round in a circle".into(),
                ));
            };
            let (number, tokens) = waiting.remove(place);
            let sequence = turns.evaluate(&tokens, None);
            turns.effects[number] = sequence.map_err(|reason| in_move(&turns.names[number], reason))?.effect;
            is_known[number] = true;
        }
        Ok(turns)
    }

    /// Reads a sequence.
    pub(crate) fn read(&self, text: &str) -> Result<Sequence, String> {
        require_short(text.len())?;
        self.evaluate(&self.tokens(text)?, Some(Vec::new()))
    }

    pub(crate) fn effect(&self, repeated: Repeated) -> Permutation {
        self.effects[repeated.turn].power(repeated.amount)
    }

    /// A turn as it is usually written, by the shorter way round.
    pub(crate) fn write(&self, repeated: Repeated) -> String {
        let name = &self.names[repeated.turn];
        let order = self.effects[repeated.turn].order().unwrap_or(i64::MAX);
        let written = with_amount(name, repeated.amount, order);
        // The name may end in a digit, or a power of it may be the name of another turn.
        let is_clear = |tokens: Vec<Token>| matches!(tokens[..], [Token::Turn(read)] if self.effect(read) == self.effect(repeated));
        if written == *name || (!name.ends_with(PRIMES) && self.tokens(&written).is_ok_and(is_clear)) {
            return written;
        }
        with_amount(&format!("({name})"), repeated.amount, order)
    }

    fn tokens(&self, text: &str) -> Result<Vec<Token>, String> {
        let mut tokens = Vec::new();
        for line in text.lines() {
            let mut rest = line.split("//").next().unwrap_or("").trim();
            while let Some(first) = rest.chars().next() {
                let after = &rest[first.len_utf8()..];
                let length = match first {
                    '(' | '[' => {
                        tokens.push(Token::Open(first));
                        1
                    }
                    ',' | ':' => {
                        tokens.push(Token::Part(first));
                        1
                    }
                    ')' | ']' => {
                        let suffix = word_at(after, |symbol| symbol.is_ascii_digit());
                        tokens.push(Token::Close(first, amount(suffix).ok_or_else(|| too_often(suffix))?));
                        1 + suffix.len()
                    }
                    // A pause.
                    '.' => 1,
                    _ => {
                        let word =
                            word_at(rest, |symbol| !symbol.is_whitespace() && !MARKS.contains(&symbol));
                        tokens.push(Token::Turn(self.find(word)?));
                        word.len()
                    }
                };
                rest = rest[length..].trim_start();
            }
        }
        Ok(tokens)
    }

    /// The turn that a word names, with its amount.
    fn find(&self, word: &str) -> Result<Repeated, String> {
        let unprimed = word.trim_end_matches(PRIMES);
        let stem = unprimed.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        for name in [word, unprimed, stem] {
            if let Some(&turn) = self.numbers.get(name) {
                let suffix = &word[name.len()..];
                return Ok(Repeated { turn, amount: amount(suffix).ok_or_else(|| too_often(suffix))? });
            }
        }
        self.find_signed(word).ok_or_else(|| {
            let word: String = word.chars().take(40).collect();
            let guess = nearest(&word, &self.names).filter(|_| stem.chars().count() > 1);
            let guess = guess.map_or(".".into(), |guess| did_you_mean(Some(guess)));
            let more = if self.names.len() > 40 { ", …" } else { "" };
            format!(
                "unknown move `{word}`{guess} Choose from: {}{more}",
                self.names.iter().take(40).join(", ")
            )
        })
    }

    /// The Megaminx's `R++` and the Clock's `UR3-`, which KPuzzle files call `R_PLUSPLUS_` and `UR_PLUS_`.
    fn find_signed(&self, word: &str) -> Option<Repeated> {
        let unsigned = word.trim_end_matches(['+', '-']);
        let stem = unsigned.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let (tail, sign) = match &word[unsigned.len()..] {
            "+" => ("_PLUS_", 1),
            "-" => ("_PLUS_", -1),
            "++" => ("_PLUSPLUS_", 1),
            "--" => ("_PLUSPLUS_", -1),
            _ => return None,
        };
        let turn = *self.numbers.get(&format!("{stem}{tail}"))?;
        Some(Repeated { turn, amount: sign * amount(&unsigned[stem.len()..])? })
    }

    /// The turns are listed only if `list` is there to begin with.
    fn evaluate(&self, tokens: &[Token], list: Option<Vec<Repeated>>) -> Result<Sequence, String> {
        let empty = Sequence { effect: Permutation::identity(self.points), list };
        let opened = |opening| Bracket { opening, first: None, current: empty.clone() };
        let mut outer = Vec::new();
        let mut inner = opened(' ');
        for &token in tokens {
            match token {
                Token::Turn(turn) => {
                    inner.current.append(&Sequence { effect: self.effect(turn), list: Some(vec![turn]) });
                }
                Token::Open(_) if outer.len() == DEEPEST_NESTING => {
                    return Err(format!("its brackets are nested more than {DEEPEST_NESTING} deep"));
                }
                Token::Open(opening) => outer.push(std::mem::replace(&mut inner, opened(opening))),
                Token::Part(mark) if inner.opening == '[' && inner.first.is_none() => {
                    inner.first = Some((std::mem::replace(&mut inner.current, empty.clone()), mark));
                }
                Token::Part(',') if inner.opening != '[' => {}
                Token::Part(mark) => return Err(format!("`{mark}` belongs once in `[A{mark} B]`")),
                Token::Close(closing, amount) => {
                    let around = outer.pop().ok_or_else(|| format!("`{closing}` closes nothing"))?;
                    let closed = std::mem::replace(&mut inner, around).close(closing)?;
                    inner.current.append(&closed.repeated(amount));
                }
            }
        }
        if outer.is_empty() { Ok(inner.current) } else { Err(format!("`{}` is not closed", inner.opening)) }
    }
}

impl Bracket {
    fn close(self, closing: char) -> Result<Sequence, String> {
        match (self.opening, self.first, closing) {
            ('(', _, ')') => Ok(self.current),
            ('[', Some((first, mark)), ']') => {
                let mut whole = first.clone();
                whole.append(&self.current);
                whole.append(&first.repeated(-1));
                if mark == ',' {
                    whole.append(&self.current.repeated(-1));
                }
                Ok(whole)
            }
            ('[', None, ']') => {
                Err("square brackets hold a commutator `[A, B]` or a conjugate `[A: B]`".into())
            }
            (opening, ..) => Err(format!("`{opening}` is closed by `{closing}`")),
        }
    }
}

impl Sequence {
    fn append(&mut self, next: &Self) {
        self.effect = self.effect.then(&next.effect);
        match (&mut self.list, &next.list) {
            (Some(list), Some(more)) if list.len() + more.len() <= LONGEST_LIST => list.extend(more),
            _ => self.list = None,
        }
    }

    fn repeated(self, amount: i64) -> Self {
        let times = amount.unsigned_abs() as usize;
        let mut list = self.list.filter(|list| list.len().saturating_mul(times) <= LONGEST_LIST);
        if let Some(list) = list.as_mut().filter(|_| amount < 0) {
            list.reverse();
            for turn in list {
                turn.amount = -turn.amount;
            }
        }
        Self { effect: self.effect.power(amount), list: list.map(|list| list.repeat(times)) }
    }
}

/// A name with an amount, by the shorter way round, for something that comes back after `order` times.
pub(crate) fn with_amount(name: &str, amount: i64, order: i64) -> String {
    let forwards = amount.rem_euclid(order);
    match if forwards > order / 2 { forwards - order } else { forwards } {
        1 => name.into(),
        -1 => format!("{name}'"),
        amount @ 0.. => format!("{name}{amount}"),
        amount => format!("{name}{}'", -amount),
    }
}

/// Whether a name can stand in a sequence.
pub(crate) fn is_a_word(name: &str) -> bool {
    let is_plain = |symbol: char| !symbol.is_whitespace() && !symbol.is_control() && !MARKS.contains(&symbol);
    let is_whole = word_at(name, is_plain) == name && !name.contains("//");
    is_whole && !name.starts_with(PRIMES) && !name.starts_with('.') && (1..=100).contains(&name.len())
}

/// The symbols at the front of a text that belong to a word, and a prime after them.
fn word_at(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    match text.char_indices().find(|&(_, symbol)| PRIMES.contains(&symbol) || !belongs(symbol)) {
        Some((place, symbol)) if PRIMES.contains(&symbol) => &text[..place + symbol.len_utf8()],
        Some((place, _)) => &text[..place],
        None => text,
    }
}

/// What digits and a prime, each optional, stand for.
fn amount(suffix: &str) -> Option<i64> {
    let digits = suffix.trim_end_matches(PRIMES);
    let times: i32 = if digits.is_empty() { 1 } else { digits.parse().ok()? };
    Some(if digits == suffix { times.into() } else { -i64::from(times) })
}

fn too_often(suffix: &str) -> String {
    format!("`{suffix:.40}` is too many times to repeat a move")
}

fn require_short(length: usize) -> Result<(), String> {
    if length > LONGEST_TEXT {
        return Err(format!("sequences of moves may have {} characters in all", grouped(LONGEST_TEXT)));
    }
    Ok(())
}

/// Refuses so many derived turns, if they are too many.
pub(crate) fn require_few(derived: usize) -> Result<(), String> {
    if derived > MOST_DERIVED {
        return Err(format!("it has more derived moves than the limit of {}", grouped(MOST_DERIVED)));
    }
    Ok(())
}

/// Whether a name is by custom that of a turn of the whole puzzle: `x`, `y'` or `z2`, or capitals and then `v`.
pub(crate) fn is_rotation(name: &str) -> bool {
    let is_axis = |axis: &str| {
        !axis.is_empty() && axis.chars().all(|symbol| symbol.is_ascii_uppercase() || symbol == '_')
    };
    ["x", "y", "z"].contains(&name.strip_suffix(['2', '\'']).unwrap_or(name))
        || name.strip_suffix('v').is_some_and(is_axis)
}
