error:
  ambiguous_session: 'Several archived sessions are from {name}. Use one of: {choices}.'
  damaged_original: '`{path}` is damaged, so that session cannot be unpacked. Bring the file back from git or a backup.'
  no_such_script: There is no file `{path}`. Give a path from the current folder or from the vault's root.
  not_executable: '`{path}` is neither a Python, Node or shell script nor executable. Run `chmod +x` on it.'
  no_interpreter: '`{path}` needs `{program}`, which is not on the PATH. Install it.'
  tool_too_long: A card shows at most {most} characters of a command or script, and {description} of a description. Shorten it, or ask an owner to run `anotado tool register`.
  tool_input_too_long: The input is {size} bytes, and a tool takes {most}. Put it in a file and pass the path.
  message_too_long: The `text` of line {line} has more than {most} characters, the most that a Slack message holds. Shorten or split it.
maintain:
  nothing: Nothing to do.
  incomplete: 'Problems: {count}. Mend them, then run `anotado maintain` again.'
  summary_kept: Its summary had been edited by hand, and is kept in {path}
  spared_logs: 'Old logs left alone, as Anotado cannot prove that it wrote them: {count}, such as {path}.'
tool:
  none: No tool is registered. `anotado tool register` adds one.
