FROM rust:1.95-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends npm
WORKDIR /smashday
COPY . .
RUN scripts/build

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/* \
    && useradd --system smashday && install -d -o smashday -m 700 /data
COPY --from=build /smashday/target/release/smashday /usr/local/bin/
USER smashday
ENV SMASHDAY_DATA=/data SMASHDAY_LISTEN=0.0.0.0:8080
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["smashday"]
CMD ["serve"]
