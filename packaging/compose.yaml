# DOMAIN=game.example.org docker compose --file packaging/compose.yaml up --detach
name: tickworld

services:
  tickworld:
    build:
      context: ..
      dockerfile: packaging/Containerfile
    environment:
      TICKWORLD_DOMAIN: ${DOMAIN:?set DOMAIN to the name that players type}
      # Any setting can come from a secret, which the user 10001 must be able to read:
      # TICKWORLD_SMTP_PASSWORD_FILE: /run/secrets/smtp_password
    # secrets: [smtp_password]
    ports:
      - "80:8000"
      - "443:8443"
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # As in the Containerfile, since an image that Podman builds in the OCI format has none.
    healthcheck:
      test: [CMD, tickworld, health]
      start_period: 2m
    restart: unless-stopped
    # Time for the running tick and the accepted commands to finish.
    stop_grace_period: 2m

volumes:
  data:

# secrets:
#   smtp_password:
#     file: ./smtp_password
