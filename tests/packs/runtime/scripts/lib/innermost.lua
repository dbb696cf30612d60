-- A scenario sets `run`, for the component `nest` to call.
return {}
