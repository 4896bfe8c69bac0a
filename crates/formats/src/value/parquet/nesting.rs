//! Putting the slots of one row together into lists, maps and structs.

use parquet::basic::{ConvertedType, Repetition};
use parquet::schema::types::Type;

use super::scalar::{ScalarType, Slot};
use super::spelling::{Spelling, quoted};

/// A list or a map takes two nodes.
const MOST_NESTING: usize = 128;

/// A node of a schema, without the groups that only wrap a list.
#[derive(Debug, PartialEq)]
pub(super) struct Nesting {
    /// A slot with a lower definition level makes this node null.
    definition: i16,
    pub leaf_count: usize,
    form: Form,
}

#[derive(Debug, PartialEq)]
enum Form {
    Scalar(ScalarType),
    Struct(Vec<(String, Nesting)>),
    /// An entry of a map.
    Pair(Box<[Nesting; 2]>),
    /// A slot with a higher repetition level continues an item.
    List {
        repetition: i16,
        item: Box<Nesting>,
    },
}

/// The highest levels at a node.
#[derive(Clone, Copy, Default)]
struct Levels {
    definition: i16,
    repetition: i16,
    depth: usize,
}

impl Levels {
    fn enter(self, node: &Type) -> Option<Self> {
        let (definition, repetition) = match node.get_basic_info().repetition() {
            Repetition::REQUIRED => (self.definition, self.repetition),
            Repetition::OPTIONAL => (self.definition + 1, self.repetition),
            Repetition::REPEATED => (self.definition + 1, self.repetition + 1),
        };
        (self.depth < MOST_NESTING).then_some(Self {
            definition,
            repetition,
            depth: self.depth + 1,
        })
    }
}

fn is_repeated(node: &Type) -> bool {
    node.get_basic_info().repetition() == Repetition::REPEATED
}

impl Nesting {
    /// None if a group has no fields, or is nested too deep.
    pub fn of(node: &Type) -> Option<Self> {
        Self::field(node, Levels::default())
    }

    fn field(node: &Type, outer: Levels) -> Option<Self> {
        let levels = outer.enter(node)?;
        let shape = Self::content(node, levels)?;
        Some(if is_repeated(node) { Self::list(outer, shape) } else { shape })
    }

    fn list(levels: Levels, item: Self) -> Self {
        let leaf_count = item.leaf_count;
        let form = Form::List { repetition: levels.repetition + 1, item: item.into() };
        Self { definition: levels.definition, leaf_count, form }
    }

    /// What a node holds, whether or not it is repeated.
    fn content(node: &Type, levels: Levels) -> Option<Self> {
        let definition = levels.definition;
        let Type::GroupType { basic_info, fields } = node else {
            return Some(Self {
                definition,
                leaf_count: 1,
                form: Form::Scalar(ScalarType::of(node)),
            });
        };
        match (basic_info.converted_type(), fields.as_slice()) {
            (_, []) => None,
            (
                wrapper @ (ConvertedType::LIST | ConvertedType::MAP | ConvertedType::MAP_KEY_VALUE),
                [repeated],
            ) if is_repeated(repeated) => {
                let item = Self::item(repeated, wrapper, levels.enter(repeated)?)?;
                Some(Self::list(levels, item))
            }
            _ => {
                let member = |node: &Type| Some((node.name().into(), Self::field(node, levels)?));
                let members: Vec<(String, Self)> =
                    fields.iter().map(|node| member(node)).collect::<Option<_>>()?;
                let leaf_count = members.iter().map(|(_, shape)| shape.leaf_count).sum();
                Some(Self { definition, leaf_count, form: Form::Struct(members) })
            }
        }
    }

    /// The item of a list or a map. In old files the repeated node is itself the item.
    fn item(repeated: &Type, wrapper: ConvertedType, levels: Levels) -> Option<Self> {
        let fields = if repeated.is_group() { repeated.get_fields() } else { &[] };
        let is_old = repeated.name() == "array" || repeated.name().ends_with("_tuple");
        match fields {
            [item] if !is_old => Self::field(item, levels),
            [key, value] if wrapper != ConvertedType::LIST => {
                let pair = [Self::field(key, levels)?, Self::field(value, levels)?];
                let leaf_count = pair[0].leaf_count + pair[1].leaf_count;
                Some(Self {
                    definition: levels.definition,
                    leaf_count,
                    form: Form::Pair(pair.into()),
                })
            }
            _ => Self::content(repeated, levels),
        }
    }

    pub fn scalar_type(&self) -> Option<&ScalarType> {
        match &self.form {
            Form::Scalar(of) => Some(of),
            _ => None,
        }
    }

    /// One value, from the slots that it has in each of this node's leaves. None if they disagree.
    pub fn spell(&self, leaves: &[&[Slot]], spelling: Spelling) -> Option<String> {
        let first = leaves[0].first()?;
        if first.definition < self.definition {
            return Some("null".into());
        }
        let is_json = spelling == Spelling::Json;
        let comma = if is_json { "," } else { ", " };
        Some(match &self.form {
            Form::Scalar(of) => of.spell(first.scalar.as_ref()?, spelling),
            Form::Struct(members) => {
                let (mut parts, mut rest) = (Vec::new(), leaves);
                for (name, shape) in members {
                    let value = shape.spell(rest.split_off(..shape.leaf_count)?, spelling)?;
                    parts.push(match spelling {
                        Spelling::Json => format!("{}:{value}", quoted(name)),
                        Spelling::Record => format!("{name}: {value}"),
                    });
                }
                format!("{{{}}}", parts.join(comma))
            }
            Form::Pair(pair) => {
                let (keys, values) = leaves.split_at(pair[0].leaf_count);
                let (key, value) =
                    (pair[0].spell(keys, spelling)?, pair[1].spell(values, spelling)?);
                match spelling {
                    Spelling::Json if key.starts_with('"') => format!("{key}:{value}"),
                    Spelling::Json => format!("{}:{value}", quoted(&key)),
                    Spelling::Record => format!("{key} -> {value}"),
                }
            }
            Form::List { repetition, item } => {
                let is_empty = first.definition == self.definition;
                let items = if is_empty {
                    Vec::new()
                } else {
                    item.spell_each(leaves, *repetition, spelling)?
                };
                match item.form {
                    Form::Pair(_) => format!("{{{}}}", items.join(comma)),
                    _ => format!("[{}]", items.join(comma)),
                }
            }
        })
    }

    /// The items of a list that is not empty.
    fn spell_each(
        &self,
        leaves: &[&[Slot]],
        repetition: i16,
        spelling: Spelling,
    ) -> Option<Vec<String>> {
        let continues = |_: &Slot, next: &Slot| next.repetition > repetition;
        let mut runs: Vec<_> = leaves.iter().map(|slots| slots.chunk_by(continues)).collect();
        let mut next_item = || {
            let slots: Vec<&[Slot]> = runs.iter_mut().map(Iterator::next).collect::<Option<_>>()?;
            self.spell(&slots, spelling)
        };
        leaves[0].chunk_by(continues).map(|_| next_item()).collect()
    }
}
