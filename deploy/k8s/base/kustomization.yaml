# The services and their migrations. It expects the secrets `nats` and `postgres-app`, each with a `uri`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: hangjack
resources:
  - namespace.yaml
  - services.yaml
  - migrate.yaml
  - autoscalers.yaml
  - budgets.yaml
  - network.yaml
patches:
  - path: every-service.yaml
    target: { kind: Deployment }
  - path: with-database.yaml
    target: { kind: Deployment, name: match|lobby|players|chat|wallet|clubs }
# An overlay merges into these. Their names follow their content, so a change rolls the pods.
configMapGenerator:
  - name: settings
    literals:
      - HANGJACK_MIGRATE=off
      - HANGJACK_LEGAL_DIR=/etc/hangjack
  - name: site
