setup:
  which: Which memory should Anotado use? (1-{most})
  memory: Using the memory in {path}
  entries:
    one: '{path}: 1 entry'
    other: '{path}: {count} entries'
  protected: '{path}: read, never written'
  passed_over: '{path} looks like a register too, and is not used. To use it instead, name it under `paths` in anotado.yml.'
error:
  several_memories: 'There is more than one memory here: {choices}. Choose with --agent NAME or --memory DIR.'
  no_such_agent: 'No folder here belongs to an agent called “{name}”. The memories are: {choices}. Choose with --agent NAME or --memory DIR.'
  path_not_recorded: 'anotado.yml leads to `{expected}`, which is missing, while `{found}` exists. Say which to use under `paths`, as in `{name}: {found}`.'
  bad_env: '`{path}` cannot be read at line {line}. Write it as NAME=value, and close any quotation mark.'
