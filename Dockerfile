FROM python:3.13-slim-bookworm

# For example "[cuda12]", for the image of the GPU workers.
ARG EXTRAS=""
# Further packages, separated by spaces.
ARG PACKAGES=""
COPY . /tmp/source
RUN pip install --no-cache-dir "/tmp/source${EXTRAS}" ${PACKAGES} \
    && rm -r /tmp/source \
    && useradd --uid 10001 --create-home scalewatch

USER 10001
WORKDIR /home/scalewatch
CMD ["scalewatch", "--help"]
