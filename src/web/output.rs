//! Rust values to JavaScript ones, in the shapes that tsify declares. This serializer cannot fail
//! and knows only what the crate sends, so it is much smaller than serde-wasm-bindgen's.

use js_sys::{Array, Object, Reflect};
use serde::ser::{self, Impossible, Serialize};
use std::fmt;
use wasm_bindgen::JsValue;

pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    let Ok(value) = value.serialize(ToJs);
    value
}

pub fn set(object: &JsValue, name: &str, value: JsValue) {
    _ = Reflect::set(object, &name.into(), &value);
}

/// An enum's variant that holds data: `{ name: value }`.
fn tagged(name: &str, value: JsValue) -> JsValue {
    let object = Object::new().into();
    set(&object, name, value);
    object
}

#[derive(Debug)]
enum Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Never {
        unreachable!("derived serializers do not fail")
    }
}

type Made<T = JsValue> = Result<T, Never>;
type Unsent = Impossible<JsValue, Never>;
type Name = &'static str;

macro_rules! primitives {
    ($($method:ident($kind:ty)),*) => {
        $(fn $method(self, value: $kind) -> Made {
            Ok(value.into())
        })*
    };
}

macro_rules! unsent {
    ($($method:ident($($kind:ty),*) -> $made:ty),*) => {
        $(fn $method(self, $(_: $kind),*) -> Made<$made> {
            unimplemented!(stringify!($method))
        })*
    };
}

struct ToJs;

impl ser::Serializer for ToJs {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = Items;
    type SerializeTuple = Unsent;
    type SerializeTupleStruct = Unsent;
    type SerializeTupleVariant = Unsent;
    type SerializeMap = Unsent;
    type SerializeStruct = Fields;
    type SerializeStructVariant = Variant;

    primitives! {
        serialize_bool(bool), serialize_str(&str), serialize_f32(f32), serialize_f64(f64),
        serialize_i8(i8), serialize_i16(i16), serialize_i32(i32),
        serialize_u8(u8), serialize_u16(u16), serialize_u32(u32)
    }

    unsent! {
        serialize_i64(i64) -> JsValue, serialize_char(char) -> JsValue, serialize_bytes(&[u8]) -> JsValue,
        serialize_unit() -> JsValue, serialize_unit_struct(Name) -> JsValue,
        serialize_tuple(usize) -> Unsent, serialize_tuple_struct(Name, usize) -> Unsent,
        serialize_tuple_variant(Name, u32, Name, usize) -> Unsent, serialize_map(Option<usize>) -> Unsent
    }

    /// Serde sends a `usize` this way.
    fn serialize_u64(self, value: u64) -> Made {
        Ok((value as f64).into())
    }

    fn serialize_none(self) -> Made {
        Ok(JsValue::UNDEFINED)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Made {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Made {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Made {
        Ok(variant.into())
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Made {
        Ok(tagged(variant, to_js(value)))
    }

    fn serialize_seq(self, _: Option<usize>) -> Made<Items> {
        Ok(Items(Array::new()))
    }

    fn serialize_struct(self, _: Name, _: usize) -> Made<Fields> {
        Ok(Fields(Object::new()))
    }

    fn serialize_struct_variant(self, _: Name, _: u32, variant: Name, _: usize) -> Made<Variant> {
        Ok(Variant(variant, Object::new()))
    }
}

struct Items(Array);

impl ser::SerializeSeq for Items {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Made<()> {
        self.0.push(&to_js(value));
        Ok(())
    }

    fn end(self) -> Made {
        Ok(self.0.into())
    }
}

struct Fields(Object);

impl ser::SerializeStruct for Fields {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Made<()> {
        set(&self.0, name, to_js(value));
        Ok(())
    }

    fn end(self) -> Made {
        Ok(self.0.into())
    }
}

struct Variant(Name, Object);

impl ser::SerializeStructVariant for Variant {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Made<()> {
        set(&self.1, name, to_js(value));
        Ok(())
    }

    fn end(self) -> Made {
        Ok(tagged(self.0, self.1.into()))
    }
}
