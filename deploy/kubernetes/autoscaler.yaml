apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: cardtable
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: cardtable
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 60
  behavior:
    scaleDown: # slowly, since all the streams and sockets of a pod that goes reconnect at once
      policies:
        - type: Pods
          value: 1
          periodSeconds: 60
