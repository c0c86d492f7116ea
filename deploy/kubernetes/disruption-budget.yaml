apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cardtable
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: cardtable
  maxUnavailable: 1
  # While the store is down no pod is ready, which must not stop a node from being drained.
  unhealthyPodEvictionPolicy: AlwaysAllow
