init:
  done: 'The vault at {path} is ready: {created} files created, {kept} left as they were.'
  settings_kept: anotado.yml already existed and was not changed; edit it to change a setting.
  next: 'Next: create the Slack app from manifest.yml, put SLACK_BOT_TOKEN and SLACK_APP_TOKEN in {path}/.env, and run `anotado run` there.'
demo:
  ready: The sandbox is at {url} (Ctrl-C ends it and deletes its vault).
cli:
  saved: Saved as {id} in {path}
  proposed: Proposed as {id}. {path} changes only when an owner approves it in Slack.
  masked: A secret was masked before it was stored.
  undone: '{id} is out of {path}, and kept in history.'
  withdrawn: The proposal {id} is withdrawn.
  purged: '{id} is erased from its file, the history and the index. Slack''s messages and git''s commits keep their copies.'
  no_entries: Nothing recorded.
  digest_posted: The digest was posted.
  captured: 'New entries: {count}'
  pending: 'Proposals awaiting approval: {count}'
