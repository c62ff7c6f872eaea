# serve run deploy/ray-serve.yaml --address HEAD:6379 --non-blocking
# Every node needs mindaid with the `cluster` extra, and its MINDAID_ settings in the environment of `ray start`.
proxy_location: HeadOnly
http_options:
  host: 0.0.0.0
  port: 8001

applications:
  - name: tools
    route_prefix: /tools
    import_path: mindaid.ui.services.cluster:application
    args:
      services:
        [ask_data, weekly_report, weekly_shifts, scales.score, scales.estimate, treatment.progress, treatment.predict, sdmh]
    deployments:
      - name: Services
        num_replicas: 2
        max_replicas_per_node: 1
        ray_actor_options: {num_cpus: 1}

  - name: library
    route_prefix: /library
    import_path: mindaid.ui.services.cluster:application
    args:
      services: [library]
    deployments:
      - name: Services
        num_replicas: 1
        ray_actor_options: {num_cpus: 1}

  - name: model
    route_prefix: /model
    import_path: mindaid.ui.services.cluster:application
    args:
      services: [model]
    deployments:
      - name: Services
        num_replicas: 1
        # Above MINDAID_MODEL_QUEUE, so that mindaid says at once that it is full, and nobody waits in Ray.
        max_ongoing_requests: 50
        # Keep this equal to MINDAID_THREADS.
        ray_actor_options: {num_cpus: 2}
