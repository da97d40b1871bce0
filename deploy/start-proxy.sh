#!/bin/sh
# Runs the command given, once it is sure that Caddy will listen on a port that docker-compose.yml publishes.
set -eu

# To Caddy, a slash at the end would mean the front page alone.
export SITE="${PUBLIC_URL%/}"

case "$SITE" in
  https://*) setting=HTTPS_PORT published="$HTTPS_PORT" port=443 ;;
  http://*) setting=HTTP_PORT published="$HTTP_PORT" port=80 ;;
  *) echo "PUBLIC_URL must begin with https:// or http://." >&2 && exit 1 ;;
esac
case "${SITE##*:}" in
  *[!0-9]*) ;;
  *) port="${SITE##*:}" ;;
esac

if [ "$port" != "$published" ]; then
  echo "PUBLIC_URL has the port $port, but $published is published. Put $setting=$port in .env." >&2
  exit 1
fi
exec "$@"
