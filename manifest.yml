display_information:
  name: Anotado
  description: Turns your corrections, preferences and decisions into memory that your AI agents load.
  background_color: "#1f4d3a"
features:
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: anotado
    always_online: true
  shortcuts:
    - name: Save to memory
      type: message
      callback_id: save_to_memory
      description: Save this message as a lesson, a correction, a decision or another kind of entry.
  slash_commands:
    - command: /lesson
      description: Save a lesson
      usage_hint: "[what was learned]"
      should_escape: true
    - command: /decision
      description: Propose a project decision, for an owner to approve
      usage_hint: "[what was decided]"
      should_escape: true
    - command: /memory
      description: Save to the memory, or look into it
      usage_hint: "[anything to save] | help | list | undo | why | health"
      should_escape: true
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:history
      - channels:read
      - chat:write
      - commands
      - groups:history
      - groups:read
      - im:history
      - im:write
      - reactions:read
      - users:read
settings:
  event_subscriptions:
    bot_events:
      - app_home_opened
      - app_mention
      - message.channels
      - message.groups
      - message.im
      - reaction_added
      - reaction_removed
  interactivity:
    is_enabled: true
  org_deploy_enabled: false
  socket_mode_enabled: true
  token_rotation_enabled: false
