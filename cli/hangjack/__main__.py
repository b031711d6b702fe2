from hangjack.main import app

app(prog_name="hangjack")
