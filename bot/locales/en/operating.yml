error:
  no_repository: '{path} is not the top of a git repository, or git is not installed. Run `git init` there; if a larger repository holds it, set `enclosing: true` under `git` in anotado.yml.'
  git_failed: Git failed in {path} ({detail}). `git status` there should say more.
  git_remote: The remote of {path} did not answer, or refused ({detail}). Everything is kept here, and goes with the next sync.
  git_no_remote: '{path} has no remote. Add one with `git remote add origin URL`.'
  git_busy: '{path} is in the middle of a merge or a rebase, or on no branch. Finish that with git.'
  git_unrelated: '{path} and its remote `{remote}` share no history. Check the address; if it is right, run `git pull --allow-unrelated-histories` once.'
  git_people_uncommitted: '`{file}`, which holds notes on people, was changed here and on the remote. Move your changes to a file of the same name ending in `.local.md`, run `git restore "{file}"` in {path}, then sync again.'
  git_uncommitted: '`{file}` has uncommitted changes in {path}, and the remote changed it too. Commit it, then sync again.'
  git_merge_by_hand: 'Both sides changed `{file}`, which Anotado does not merge. Both versions are in git: run `git pull --no-rebase` in {path}.'
  git_brings_state: The remote of {path} holds files in `{folder}`, which belongs to one machine. Nothing was pulled. Run `git rm -r --cached {folder}` where they were added, and push.
  bot_elsewhere: The bot does not run on this clone, so no owner would see a proposal made here. Propose it in Slack, or through `anotado mcp --http` on the bot's machine.
  missing_slack_signing_secret: SLACK_SIGNING_SECRET is not set. Copy it from the app's Basic Information page into the environment or .env.
  missing_mcp_token: Set ANOTADO_MCP_TOKEN to a secret of {least} ASCII characters or more, such as the output of `openssl rand -hex 32`.
  cannot_listen: Cannot listen on {host}, port {port} ({detail}). Check --host and the port.
  bad_request_url: '`{value}` is no address that Slack can call. Give one like https://bot.example.com.'
  bad_prefix: '`{name}` is `{value}`. Use up to 22 letters without accents, digits, dashes and underscores.'
  unknown_owner: This workspace has no member {id}. Copy the id from the person's profile (⋮ → Copy member ID).
  unfit_owner: '{id} is a guest, a bot, deactivated or from another organisation. Name a full member instead.'
  git_locked: Git's lock file {path} is in the way. If no git command is running there, delete it.
  git_bad_settings: The anotado.yml on the remote of {path} is missing, wrong or from a newer Anotado, so nothing was pulled. Mend it and push, or upgrade this one.
  no_socket: The token works, but Slack's socket does not open ({detail}). Check that the firewall or proxy lets WebSockets through, or use HTTP mode.
  reader_prompt_cut: The model did not take in the whole prompt, so its answer was not used. Give it a context of 16384 tokens (in Ollama, OLLAMA_CONTEXT_LENGTH), lower `reader.rules`, or use a more capable model.
  reader_ran_out: The model ran out of room before it had finished its answer. Give it a context of 16384 tokens (in Ollama, OLLAMA_CONTEXT_LENGTH), or use one that does not think first.
health:
  not_committed: The latest changes are saved, but not committed to git.
  sync_delayed: Git cannot sync.
  sync_conflict: 'Conflict: two machines changed the same part of `{name}`. The other version is in `{copy}`: take what you need from it, and delete it.'
  colliding_ids: '`{path}` gives the id {id} to more than one entry (lines {lines}). All are kept; renumber one.'
  check_failed: '{what}:'
  slack_unchecked: The other Slack checks wait for that.
  bot_token_fine: SLACK_BOT_TOKEN works, for {url}
  app_token_fine: SLACK_APP_TOKEN works.
  signing_secret_set: SLACK_SIGNING_SECRET is set. Only a request from Slack can show that it is right.
  scopes_fine: The app has all {count} scopes of the manifest.
  owner_fine: The owner {id} is {name}.
  channel_fine: The bot is in {name}, which is private.
  channel_open: The bot is in {name}, but it is public or shared, and the digest quotes entries. Prefer a private `channel`.
  vault_fine: 'The vault at {path} can be read and written. Entries in force: {count}.'
  files_missing: 'Files of the memory that are missing: {count}, such as `{path}`. `anotado init` creates them.'
  env_readable: Every account on this machine can read {path}. Run `chmod 600` on it.
  tracked_by_git: Git tracks `{path}`, which must stay on this machine. Run `git rm -r --cached {path}`, and replace any token that was pushed.
  not_ignored: Git does not ignore `{path}`. Add it to .gitignore.
  git_fine: '{path} is a git repository, and its remote `{remote}` answers.'
  git_local: '{path} is a git repository with no remote, so its commits stay here.'
  git_unused: The vault is no git repository. Everything but `anotado sync` works without one.
  git_missing: The vault is a git repository, but git is not installed, so nothing is committed. Install git.
  bot_elsewhere: The bot does not run on this clone, so proposals are refused here.
  team_missing: The team memory's folder, {path}, does not exist. Clone or create it, or check `paths.team`.
  socket_fine: SLACK_APP_TOKEN works, and a socket opens.
  scopes_unknown: Slack did not say which scopes the app has, so they were not checked. Compare them with `anotado manifest`.
  reader_off: No model is set. With one under `reader`, Anotado notices far more rules and repeats.
  reader_fine: The model {model} answered, and found the rule in a test sentence.
  reader_weak: The model {model} answered, but missed the rule in an easy test sentence. Use a more capable one.
  reader_failed: The model failed its trial.
sync:
  working: Syncing
  done: '{path} is up to date. Files received: {count}.'
  sent: '{path} is up to date, and its changes were pushed. Files received: {count}.'
  left: 'Other changed files, which are yours to commit: {count}, such as {file}.'
manifest:
  record: 'So that the bot''s help uses these names, put `app_name: "{name}"` and `command_prefix: "{prefix}"` in anotado.yml.'
doctor:
  working: Checking
