# From the repository's root:  docker build -f deploy/Dockerfile -t cardtable:1.2.0 .

FROM python:3.11-slim-trixie AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/cardtable UV_PYTHON_DOWNLOADS=never \
  UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
WORKDIR /src
# The dependencies come first, so that a change to the code does not install them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-default-groups --no-install-project
COPY README.md ./
COPY cardtable cardtable
COPY engine engine
COPY javascript/src javascript/src
COPY service service
RUN uv sync --locked --no-default-groups --no-editable

FROM python:3.11-slim-trixie
COPY --from=build /opt/cardtable /opt/cardtable
COPY deploy/healthcheck.py /opt/cardtable/
ENV PATH=/opt/cardtable/bin:$PATH PORT=8000
# A number, since Kubernetes cannot tell from a name that it is not root.
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["python", "/opt/cardtable/healthcheck.py"]
ENTRYPOINT ["cardtable"]
CMD ["serve", "--host", "0.0.0.0"]
