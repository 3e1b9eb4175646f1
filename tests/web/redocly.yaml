extends: [recommended-strict] # warnings fail too
telemetry: 'off'
rules:
  info-license: 'off' # none has been chosen
  info-license-strict: 'off'
