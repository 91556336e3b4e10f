ARG VERSION=3.12

# Compiles.
FROM --platform=$BUILDPLATFORM python:${VERSION} AS build
RUN psql -c "SELECT 1 \
  FROM carts"
RUN python <<END
from shop import cart
END

from alpine:3.20
COPY --from=build /app /app
