//! A row as the text of a JSON object. Rows travel to and from the database in this form, and a
//! transaction caches them in it, because that takes one allocation and not one for each column.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::columns::{Columns, to_json};
use crate::store::tables::Table;
use crate::store::{Error, Result};

/// Identifies a row: the name of its table, and the values of its key as JSON, between commas.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RowId(&'static str, String);

impl RowId {
    /// `key` is one value or a tuple, in the order of [`Table::key`].
    pub fn of_key(table: Table, key: &impl Serialize) -> Self {
        let mut values = to_json(key);
        if table.key.len() > 1 {
            values.pop();
            values.remove(0);
        }
        Self(table.name, values)
    }
}

#[derive(Clone)]
pub struct JsonRow(Arc<RawValue>);

impl JsonRow {
    pub fn of(row: &impl Serialize) -> Self {
        Self(
            to_raw_value(row)
                .expect("a row is a struct of numbers and text")
                .into(),
        )
    }

    /// A row that has only the columns of `key`, which is one value or a tuple.
    pub fn of_key(table: Table, key: &impl Serialize) -> Self {
        let values = match serde_json::json!(key) {
            Value::Array(values) => values,
            value => vec![value],
        };
        Self::of(
            &table
                .key
                .iter()
                .map(|&column| column.to_owned())
                .zip(values)
                .collect::<Columns>(),
        )
    }

    pub fn decode<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(self.0.get()).map_err(|_| Error::Invalid(std::any::type_name::<T>()))
    }

    fn fields(&self) -> BTreeMap<&str, &RawValue> {
        serde_json::from_str(self.0.get()).expect("a row is an object, with plain column names")
    }

    pub fn column_names(&self) -> Vec<&str> {
        self.fields().into_keys().collect()
    }

    /// The id of a row that this program has serialized. A database may escape text differently.
    pub fn id(&self, table: Table) -> RowId {
        let fields = self.fields();
        let values: Vec<_> = table.key.iter().map(|key| fields[key].get()).collect();
        RowId(table.name, values.join(","))
    }
}

impl Serialize for JsonRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for JsonRow {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Box::<RawValue>::deserialize(deserializer).map(|raw| Self(raw.into()))
    }
}
