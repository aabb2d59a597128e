# A Render Blueprint: one instance, with its tables on a disk. A disk needs a paid plan.
services:
  - type: web
    name: upcard
    runtime: docker
    plan: starter
    healthCheckPath: /healthz
    disk:
      name: tables
      mountPath: /data
      sizeGB: 1
    envVars:
      # Only Render's proxy can reach the port.
      - key: FORWARDED_ALLOW_IPS
        value: "*"
