# Set POSTGRES_PASSWORD, then: docker compose up --build --detach --scale worker=4

x-scalewatch: &scalewatch
  build: .
  user: "10001"
  init: true
  restart: unless-stopped

# The scheduler and the driver load the graphs of GPU experiments, which name CuPy. They need no CUDA toolkit.
x-loads-graphs: &loads-graphs
  <<: *scalewatch
  build:
    context: .
    args:
      PACKAGES: cupy-cuda12x

x-database: &database
  SCALEWATCH_DB: postgresql://scalewatch@postgres:5432/scalewatch
  PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, in the environment or in .env}

x-migrated: &migrated
  migrate:
    condition: service_completed_successfully

x-worker: &worker
  <<: *scalewatch
  depends_on:
    dask-scheduler:
      condition: service_healthy
  environment:
    OMP_NUM_THREADS: "1"
    OPENBLAS_NUM_THREADS: "1"
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8790/health')"]
    interval: 60s
    start_period: 30s

services:
  postgres:
    image: postgres:17
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: scalewatch
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, in the environment or in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, scalewatch]
      interval: 5s
      retries: 12

  migrate:
    <<: *scalewatch
    restart: "no"
    command: [scalewatch, db, upgrade]
    environment: *database
    depends_on:
      postgres:
        condition: service_healthy

  dask-scheduler:
    <<: *loads-graphs
    command: [dask, scheduler, --host, 0.0.0.0, --port, "8786", --no-dashboard, --dashboard-address, "127.0.0.1:8787"]
    environment:
      # With Dask's 1 s, evening out badly placed tasks passes for serial time in a short trial.
      DASK_DISTRIBUTED__SCHEDULER__WORK_STEALING_INTERVAL: 100ms
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8787/health')"]
      interval: 15s

  worker:
    <<: *worker
    command: [dask, worker, "tcp://dask-scheduler:8786", --nthreads, "1", --dashboard-address, "127.0.0.1:8790"]
    deploy:
      replicas: 4

  # One worker on one GPU. For each further GPU, copy this service with the next device id.
  gpu-worker:
    <<: *worker
    profiles: [gpu]
    build:
      context: .
      args:
        EXTRAS: "[cuda12]"
    command:
      [dask, worker, "tcp://dask-scheduler:8786", --nthreads, "1", --resources, GPU=1, --dashboard-address, "127.0.0.1:8790"]
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              device_ids: ["0"]
              capabilities: [gpu]

  schedule:
    <<: *loads-graphs
    command: [scalewatch, schedule, /experiments]
    environment:
      <<: *database
      ALERT_URL: ${ALERT_URL:-}
    volumes:
      - ${EXPERIMENTS:-./experiments/nightly}:/experiments:ro
    stop_grace_period: 30s
    depends_on:
      <<: *migrated
      dask-scheduler:
        condition: service_healthy
    healthcheck:
      test: [CMD, scalewatch, status]
      interval: 5m
      timeout: 60s

  dashboard:
    <<: *scalewatch
    command: [scalewatch, dashboard, --host, 0.0.0.0, --port, "8501"]
    environment: *database
    ports:
      - "127.0.0.1:8501:8501"
    depends_on: *migrated
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8501/_stcore/health')"]
      interval: 60s
      start_period: 30s

volumes:
  database:
