extends: [recommended-strict] # warnings fail too
telemetry: 'off'
rules:
  info-license: 'off' # none has been chosen
  info-license-strict: 'off'
  operation-4xx-response: 'off' # errors are under default, since orval cannot read 4XX
