//! Colours. Pages use only greys, unless their symbols are coloured.

/// Red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colour(pub [u8; 3]);

pub(crate) const BLACK: Colour = Colour::grey(0);
/// For text that matters less.
pub(crate) const QUIET: Colour = Colour::grey(70);
pub(crate) const WHITE: Colour = Colour::grey(255);

impl Colour {
    /// 0 is black and 255 white.
    pub const fn grey(level: u8) -> Self {
        Self([level; 3])
    }

    /// From `0xRRGGBB`.
    pub const fn hex(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self([red, green, blue])
    }

    /// From `#RRGGBB` or `#RGB`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
        match digits.collect::<Option<Vec<u32>>>()?[..] {
            [red, green, blue] => Some(Self([red, green, blue].map(|digit| digit as u8 * 17))),
            ref six @ [_, _, _, _, _, _] => {
                Some(Self::hex(six.iter().fold(0, |sum, it| sum * 16 + it)))
            }
            _ => None,
        }
    }

    pub fn is_grey(self) -> bool {
        self == Self::grey(self.0[0])
    }

    /// Each from 0 to 1.
    pub fn shares(self) -> [f32; 3] {
        self.0.map(|level| f32::from(level) / 255.0)
    }

    /// With this share of the other.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let [own, other] = [self, other].map(Self::shares);
        Self([0, 1, 2].map(|it| ((own[it] + (other[it] - own[it]) * share) * 255.0).round() as u8))
    }

    /// About the ratio that WCAG defines, from 1 to 21. Large text needs 3, and small text 4.5.
    pub fn contrast(self, other: Self) -> f32 {
        let [own, other] = [self, other].map(|colour| {
            let [red, green, blue] = colour.shares().map(|share| share * share);
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        own.max(other) / own.min(other)
    }
}
