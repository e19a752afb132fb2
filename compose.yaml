# The game behind Caddy, which obtains and renews its certificate. Set DOMAIN in a file named .env.
services:
  game:
    build: .
    restart: unless-stopped
    environment:
      RABBIT_RACE_PUBLIC_URL: https://${DOMAIN:?write DOMAIN=rabbits.example.org into a file named .env}/
      # It has no published port, so only Caddy reaches it, from a private address.
      RABBIT_RACE_TRUST_PROXY: uniquelocal
    volumes:
      - rooms:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to game:4398
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    depends_on:
      - game

# Without IPv6 here, Docker's port mapping would give all IPv6 players one address, and one limit.
networks:
  default:
    enable_ipv6: true

volumes:
  rooms:
  certificates:
