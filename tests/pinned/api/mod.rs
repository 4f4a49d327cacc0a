//! Every item that `cargo doc` showed in version 0.1.0. The test is that this compiles; nothing here runs.
#![allow(dead_code, clippy::type_complexity)]

/// The type has these traits. With `shared`, it also has all the automatic ones.
macro_rules! implements {
    (shared $type:ty $(: $($traits:tt)+)?) => {
        implements!($type: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + $($($traits)+)?);
    };
    ($type:ty: $($traits:tt)+) => {
        const _: () = {
            const fn has_traits<T: $($traits)+>() {}
            has_traits::<$type>()
        };
    };
}

/// The struct has these public fields, of exactly these types.
macro_rules! fields {
    ($type:ty { $($field:ident: $field_type:ty),+ $(,)? }) => {
        $(const _: fn(&mut $type) -> *mut $field_type = |value| &raw mut value.$field;)+
    };
}

mod games;
mod matches;
mod seats;
mod view;

use std::fmt::Debug;
use std::process::ExitCode;

use boardroom_shared::Catalogue;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What nearly every type has.
trait Plain: Clone + Debug + Eq {}
impl<T: Clone + Debug + Eq> Plain for T {}

trait Json: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Json for T {}

const _: fn(Catalogue) -> ExitCode = boardroom_server::main;
const _: fn(Catalogue) -> ExitCode = boardroom_client::main;
