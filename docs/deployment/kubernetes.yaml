# Push the image to your registry, put its name below, and: kubectl apply -f kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keima
spec:
  # The autoscaler owns the number of replicas.
  selector:
    matchLabels: {app: keima}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app: keima}
    spec:
      # Longer than the drain delay and the shutdown timeout together.
      terminationGracePeriodSeconds: 15
      automountServiceAccountToken: false
      # Or the Service below would add KEIMA_ variables of its own.
      enableServiceLinks: false
      containers:
        - name: keima
          image: keima:0.4.0
          ports:
            - {name: http, containerPort: 8080}
          env:
            - {name: KEIMA_MAX_MEMORY, value: 256M}
            - {name: KEIMA_MAX_CONNECTIONS, value: "16384"}
            # Time for every node to stop routing here, in place of a preStop sleep.
            - {name: KEIMA_DRAIN_DELAY, value: "5"}
            - {name: KEIMA_SHUTDOWN_TIMEOUT, value: "7"}
          resources:
            # The CPU limit sets the number of threads. The memory is 256 MiB for requests
            # + 16 idle + 720 for full connections; the rest is for socket buffers.
            requests: {cpu: "1", memory: 1280Mi}
            limits: {cpu: "2", memory: 1280Mi}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            # Outlasts --timeout, after which a flood of idle connections has been cut off.
            failureThreshold: 6
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
---
apiVersion: v1
kind: Service
metadata:
  name: keima
spec:
  selector: {app: keima}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: keima
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: keima}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
