# Debian, not Alpine: the lock on the data folder has no build for musl.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack && mv taoyuan-*.tgz taoyuan.tgz

FROM node:22-bookworm-slim
WORKDIR /home/node
COPY --from=build /source/taoyuan.tgz .
RUN npm install --global --ignore-scripts ./taoyuan.tgz && rm taoyuan.tgz
USER node
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/home/node/data
# A new volume takes its owner from this folder, and would otherwise belong to root.
RUN mkdir -m 700 "$DATA_DIR"
VOLUME /home/node/data
EXPOSE 3000
HEALTHCHECK --interval=5s --start-period=30s CMD node -e "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"
CMD ["taoyuan", "serve"]
