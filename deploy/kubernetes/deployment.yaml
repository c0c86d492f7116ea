apiVersion: apps/v1
kind: Deployment
metadata:
  name: cardtable
spec:
  # No `replicas`: the autoscaler sets it, and each `apply` would set it back.
  selector:
    matchLabels:
      app.kubernetes.io/name: cardtable
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  minReadySeconds: 5
  template:
    metadata:
      labels:
        app.kubernetes.io/name: cardtable
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: cardtable
      containers:
        - name: cardtable
          image: cardtable
          ports:
            - name: http
              containerPort: 8000
          envFrom:
            - secretRef:
                name: cardtable # REDIS_URL, and your API keys
          env:
            - name: WEB_CONCURRENCY # scale by pods, each with one worker on one core
              value: "1"
            - name: CARDTABLE_DRAIN_MS # serve on until every proxy has heard that the pod is going
              value: "5000"
            - name: CARDTABLE_TRUSTED_PROXIES # your ingress
              value: "1"
          resources:
            requests:
              cpu: "1"
              memory: 256Mi
            limits:
              memory: 768Mi # none for CPU: throttling would decide races
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3 # an instance takes up to two to give up on its store
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp # the workers' heartbeats and metrics
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir:
            medium: Memory
            sizeLimit: 64Mi
