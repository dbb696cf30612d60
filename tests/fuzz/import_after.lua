debug.sethook()
return package.loaded.fuzzing.steps
