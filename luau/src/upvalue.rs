//! Looking at the variables that a function has captured, which Luau allows only through its C interface.

#![expect(unsafe_code, reason = "mlua has no safe way to read an upvalue")]

use std::ffi::c_int;

use mlua::{Function, Lua, Result, ffi};

/// Makes `upvalue(function, index)`, which returns a variable's value and name, or nothing after the last.
pub fn reader(lua: &Lua) -> Result<Function> {
    // SAFETY: `read` keeps to the rules for a C function.
    unsafe { lua.create_c_function(read) }
}

unsafe extern "C-unwind" fn read(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this with a valid state that has room for 20 values. The arguments are checked before they are
    // used, and nothing here needs dropping if a check raises an error.
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TFUNCTION);
        let name = ffi::lua_getupvalue(state, 1, ffi::luaL_checkinteger_(state, 2));
        if name.is_null() {
            return 0;
        }
        ffi::lua_pushstring_(state, name);
        2
    }
}
