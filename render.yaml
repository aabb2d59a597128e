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
      # Visitors pass Cloudflare and then Render's proxy. Both add to the X-Forwarded-For that a visitor sends,
      # but Cloudflare replaces this header.
      - key: UPCARD_ADDRESS_HEADER
        value: CF-Connecting-IP
      # Render's proxy, which says that a visitor came by HTTPS.
      - key: FORWARDED_ALLOW_IPS
        value: 10.0.0.0/8,127.0.0.1
