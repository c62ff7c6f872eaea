# From the repository's root: docker build -f deploy/Dockerfile -t mindaid .
FROM python:3.11-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends build-essential
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY mindaid mindaid
# "postgres,cluster" makes an image for Ray's nodes.
ARG EXTRAS=postgres
# llama.cpp is compiled for the CPU that builds it. For other machines, add -DGGML_NATIVE=OFF.
ARG CMAKE_ARGS=-DLLAVA_BUILD=OFF
RUN python -m venv /opt/mindaid \
    && /opt/mindaid/bin/pip install --no-cache-dir --constraint constraints.txt ".[${EXTRAS}]"

FROM python:3.11-slim
RUN apt-get update && apt-get install --yes --no-install-recommends libgomp1 && rm -r /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 mindaid \
    && install -d -o mindaid -m 700 /data /data/library /data/scales /data/treatment /cache
COPY --from=build /opt/mindaid /opt/mindaid
ENV PATH=/opt/mindaid/bin:$PATH MINDAID_HOME=/data MINDAID_CACHE=/cache/mindaid HF_HOME=/cache/huggingface
USER mindaid
WORKDIR /home/mindaid
EXPOSE 8000
ENTRYPOINT ["mindaid"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
