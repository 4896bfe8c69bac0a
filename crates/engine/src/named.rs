//! Enums whose values have one name in flags, columns and messages.

/// A word that names none of the values of an enum.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{given:?} is not a {noun}: choose from {}", names.join(", "))]
pub struct UnknownName {
    #[doc(hidden)]
    pub given: String,
    #[doc(hidden)]
    pub noun: &'static str,
    #[doc(hidden)]
    pub names: &'static [&'static str],
}

/// Defines an enum with `ALL`, `name`, `Display` and a `FromStr` that ignores case. It
/// serialises by its name.
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $enum:ident ($noun:literal) {
            $($(#[$value_attribute:meta])* $value:ident = $name:literal,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $enum {
            $($(#[$value_attribute])* $value,)*
        }

        impl $enum {
            /// Every value, in order.
            pub const ALL: &'static [Self] = &[$(Self::$value),*];

            /// The name of every value, in order.
            pub const NAMES: &'static [&'static str] = &[$($name),*];

            /// The name used in flags and columns, which `parse` reads back.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)*
                }
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let named = |value: &Self| value.name().eq_ignore_ascii_case(text.trim());
                Self::ALL.iter().copied().find(named).ok_or_else(|| $crate::UnknownName {
                    given: text.to_owned(),
                    noun: $noun,
                    names: Self::NAMES,
                })
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $enum {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $enum {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = <String as serde::Deserialize>::deserialize(deserializer)?;
                name.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
