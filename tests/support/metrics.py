"""Scraping a stack as Prometheus would."""

from urllib.request import urlopen

from prometheus_client.parser import text_string_to_metric_families

from hangjack_ops.launcher.folder import DataFolder


def scrape(stack):
    """Every process's samples, each with `.name`, `.labels` and `.value`."""
    samples = []
    for process in DataFolder(stack.data_dir).stack_record().alive():
        if process.metrics_url:
            with urlopen(process.metrics_url, timeout=30) as response:
                families = text_string_to_metric_families(response.read().decode())
            samples += [sample for family in families for sample in family.samples]
    return samples


def total(samples, name, **labels):
    values = [
        sample.value for sample in samples if sample.name == name and labels.items() <= sample.labels.items()
    ]
    assert values, f"no {name} with {labels}"
    return sum(values)
