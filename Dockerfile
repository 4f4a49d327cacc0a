FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /built

FROM debian:bookworm-slim
# The certificates are for checking a PostgreSQL server's.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home boardroom && install -d -o boardroom -m 700 /data
COPY --from=build /built/bin/ /usr/local/bin/
USER 10001
ENV BOARDROOM_DATA=/data
VOLUME /data
EXPOSE 7878
ENTRYPOINT ["boardroom-server"]
