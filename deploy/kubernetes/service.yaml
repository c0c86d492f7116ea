apiVersion: v1
kind: Service
metadata:
  name: cardtable
spec:
  selector:
    app.kubernetes.io/name: cardtable
  ports:
    - name: http
      port: 80
      targetPort: http
