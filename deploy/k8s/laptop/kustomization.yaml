# For kind, k3d or minikube: one of everything, with its own Postgres and NATS. See docs/operators/kubernetes.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: hangjack
resources: [../base, ../nats, postgres.yaml]
images:
  - { name: hangjack, newTag: dev }
replicas:
  - { name: lobby, count: 1 }
  - { name: players, count: 1 }
  - { name: chat, count: 1 }
  - { name: wallet, count: 1 }
  - { name: clubs, count: 1 }
patches:
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 4 }
  - target: { kind: Deployment, name: gateway|match }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 200m }
