# Servers for Agones to hand out. Put your own image's name below.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: escape-arena
spec:
  replicas: 4
  template:
    spec:
      ports:
        - name: default
          protocol: UDP
          containerPort: 47820
      template:
        spec:
          containers:
            - name: escape-server
              image: escape-server
              args: ["--teams", "2", "--team-size", "3"]
              resources:
                requests:
                  cpu: 100m
                  memory: 32Mi
                limits:
                  memory: 256Mi
