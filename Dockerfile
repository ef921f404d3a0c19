# The full image has a compiler, for when better-sqlite3 finds no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/migrations migrations
COPY --from=build /app/locales locales
COPY --from=build /app/assets assets
RUN install -d -o node -g node /data
USER node
ENV DATABASE_PATH=/data/merels.db
VOLUME /data
ENTRYPOINT ["node", "dist/cli.js"]
CMD ["start"]
