//! A Luau value as bytes, and reading it from those with no interpreter.

/// The byte that begins each value.
pub mod tag {
    pub const NIL: u8 = 0;
    pub const FALSE: u8 = 1;
    pub const TRUE: u8 = 2;
    pub const FUNCTION: u8 = 3;
    /// One byte follows.
    pub const SMALL_NUMBER: u8 = 4;
    pub const NUMBER: u8 = 5;
    /// Its length follows, and then its bytes.
    pub const TEXT: u8 = 6;
    /// The numbers of its list's entries, of the others and of its bytes follow, and then each key with its value.
    pub const TABLE: u8 = 7;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Data<'a> {
    Nil,
    Boolean(bool),
    Function,
    Number(f64),
    Text(&'a [u8]),
    Table(Entries<'a>),
}

/// A table's keys and values, of which those of its list come in their own order.
#[derive(Clone, Copy, PartialEq)]
pub struct Entries<'a> {
    /// About how many are in its list, and how many are not.
    pub sizes: [u16; 2],
    bytes: &'a [u8],
}

impl<'a> Data<'a> {
    /// Reads the value that some bytes begin with, and leaves the rest of them.
    pub fn take(rest: &mut &'a [u8]) -> Self {
        match take(rest) {
            [tag::NIL] => Self::Nil,
            [tag::FALSE] => Self::Boolean(false),
            [tag::TRUE] => Self::Boolean(true),
            [tag::FUNCTION] => Self::Function,
            [tag::SMALL_NUMBER] => Self::Number(u8::from_be_bytes(take(rest)).into()),
            [tag::NUMBER] => Self::Number(f64::from_be_bytes(take(rest))),
            [tag::TEXT] => {
                let size = u16::from_be_bytes(take(rest));
                Self::Text(take_bytes(rest, size.into()))
            }
            _ => {
                let sizes = [take(rest), take(rest)].map(u16::from_be_bytes);
                let size = u32::from_be_bytes(take(rest));
                Self::Table(Entries { sizes, bytes: take_bytes(rest, size as usize) })
            }
        }
    }
}

impl<'a> Entries<'a> {
    pub fn iter(self) -> impl Iterator<Item = (Data<'a>, Data<'a>)> {
        let mut rest = self.bytes;
        std::iter::from_fn(move || (!rest.is_empty()).then(|| (Data::take(&mut rest), Data::take(&mut rest))))
    }

    pub fn count(self) -> usize {
        self.sizes.into_iter().map(usize::from).sum()
    }

    pub fn get(self, key: &str) -> Data<'a> {
        self.iter().find(|(found, _)| *found == Data::Text(key.as_bytes())).map_or(Data::Nil, |(_, value)| value)
    }
}

fn take<const N: usize>(rest: &mut &[u8]) -> [u8; N] {
    let (taken, after) = rest.split_first_chunk().expect("packed bytes are whole");
    *rest = after;
    *taken
}

fn take_bytes<'a>(rest: &mut &'a [u8], count: usize) -> &'a [u8] {
    rest.split_off(..count).expect("packed bytes are whole")
}
