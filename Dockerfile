FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/THIRD-PARTY-NOTICES.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/data data
COPY --from=build /app/dist dist
RUN mkdir /data && chown node:node /data
USER node
# The rooms go to /data/rabbit-race/rooms.db. Naming the file itself would overrule DATABASE_URL.
ENV NODE_ENV=production XDG_DATA_HOME=/data RABBIT_RACE_HOST=0.0.0.0 PORT=4398
VOLUME /data
EXPOSE 4398
HEALTHCHECK --start-period=10s --timeout=10s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "dist/cli/main.js", "serve"]
