"""The local backend as its callers meet it: answers, identity and failures."""

import math
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file
from tokenizers.processors import TemplateProcessing

from cbeval.backends.local import LocalBackend
from cbeval.chat import Generate, Message, Score
from cbeval.config.composing import settings_from_keywords
from cbeval.errors import InputError, Stopped
from support.families import SETTINGS, save_family
from support.files import edit_json
from support.plain_forward import PlainForward
from support.tiny_models import save_tiny_model, tiny_tokenizer

QUESTION = (Message("system", "Answer with one letter"), Message("user", "Which stock?"))
CHOICE = Score(QUESTION, ("A", "B"))
ENGINES = pytest.mark.parametrize("tree", [True, False], ids=["tree", "batches"])
ON_X86 = pytest.mark.skipif(not torch.backends.mkl.is_available(), reason="needs an x86 processor")


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    return save_tiny_model(tmp_path_factory.mktemp("llama"), max_position_embeddings=128)


def ask(backend, request):
    ((_, result),) = backend.run([request])
    return result


def probabilities(result):
    return {text: math.exp(logprob) for text, logprob in result.logprobs}


@pytest.mark.parametrize("adds_bos", [True, False])
def test_a_one_token_answer_is_scored_as_itself(adds_bos, tmp_path):
    folder = save_tiny_model(tmp_path, tokenizer=tiny_tokenizer(adds_bos=adds_bos))
    plain, backend = PlainForward(folder), LocalBackend(folder)

    result = ask(backend, CHOICE)

    prompt = plain.prompt(QUESTION)
    assert probabilities(result)["A"] == pytest.approx(plain.probability(prompt, "A"), rel=1e-4)
    assert result.input_tokens == len(prompt)
    assert result.served == f"{folder}@{backend.identity()['revision']}"


@ENGINES
def test_padding_is_not_counted(llama, tree):
    request = Score(QUESTION, ("xq", "B"))
    longer = Score((Message("user", "a much longer question " * 4),), ("A", "B"))
    plain = PlainForward(llama)

    result = dict(LocalBackend(llama, tree=tree).run([longer, request]))[request]

    expected = {text: plain.probability(plain.prompt(QUESTION), text) for text in ("xq", "B")}
    assert probabilities(result) == pytest.approx(expected, rel=1e-4)


def test_an_answer_does_not_count_the_answers_that_extend_it(llama):
    backend = LocalBackend(llama)
    alone = probabilities(ask(backend, Score(QUESTION, ("A",))))
    together = probabilities(ask(backend, Score(QUESTION, ("A", "Ax", "Axq"))))
    assert sum(together.values()) == pytest.approx(alone["A"], rel=1e-5)
    assert together["A"] < alone["A"]


def test_a_number_is_closed_off_from_longer_ones(tmp_path):
    folder = save_tiny_model(tmp_path, likely="65.")
    plain = PlainForward(folder)
    prompt = plain.prompt(QUESTION)

    found = probabilities(ask(LocalBackend(folder), Score(QUESTION, ("6", "65"), numbers=True)))

    assert found == pytest.approx({n: plain.probability(prompt, n, True) for n in found}, rel=1e-3)
    assert found["6"] < 0.9 * plain.probability(prompt, "6")


def test_a_base_model_gets_a_transcript_and_a_space_before_numbers(tmp_path):
    folder = save_tiny_model(tmp_path, tokenizer=tiny_tokenizer(chat_template=None))
    plain = PlainForward(folder)
    prompt = plain.tokenizer.encode("Answer with one letter\n\nQuestion: Which stock?\n\nAnswer:")

    result = ask(LocalBackend(folder), Score(QUESTION, ("65",), numbers=True))

    expected = plain.probability(prompt, " 65", number=True)
    assert dict(result.logprobs) == {"65": pytest.approx(math.log(expected), abs=1e-4)}


@ENGINES
def test_samples_follow_the_probabilities_whatever_the_generation_config(tree, tmp_path):
    folder = save_tiny_model(tmp_path, likely="ABCD")
    truncation = {"do_sample": True, "top_k": 1, "temperature": 0.1, "repetition_penalty": 5.0}
    edit_json(tmp_path / "generation_config.json", **truncation)
    backend = LocalBackend(folder, tree=tree)
    draws = 600

    results = backend.run(Generate(QUESTION, 1, sample) for sample in range(draws))
    counts = Counter(result.text for _, result in results)

    expected = probabilities(ask(backend, Score(QUESTION, tuple("ABCD"))))
    assert sorted(expected.values())[-2] > 0.1
    for text, p in expected.items():
        assert abs(counts[text] / draws - p) < 4 * math.sqrt(p * (1 - p) / draws)


def test_a_reply_depends_on_its_seed_and_sample_but_not_on_its_batch(llama):
    requests = [Generate(QUESTION, 6, sample) for sample in range(4)]
    batched = dict(LocalBackend(llama).run([*requests, CHOICE]))
    assert ask(LocalBackend(llama), requests[2]) == batched[requests[2]]
    assert ask(LocalBackend(llama, seed=1), requests[2]).text != batched[requests[2]].text


@ENGINES
def test_a_reply_ends_at_a_stop_token_or_is_marked_cut_off(tree, tmp_path):
    folder = save_tiny_model(tmp_path, likely=["A", "B", "C", "<|end|>"])
    results = LocalBackend(folder, tree=tree).run(Generate(QUESTION, 3, i) for i in range(100))
    endings = {(r.finish, r.output_tokens - len(r.text)) for _, r in results}
    assert endings == {("stop", 1), ("length", 0)}


@ENGINES
def test_a_prompt_that_does_not_fit_is_reported_and_the_rest_answered(llama, tree):
    long = (Message("user", "x" * 1200),)
    nearly = Generate((Message("user", "x" * 119),), 50)
    requests = [Score(long, ("A", "B")), Generate(long, 5), CHOICE, nearly]

    results = dict(LocalBackend(llama, tree=tree).run(requests))

    assert [results[r].finish for r in requests] == ["too_long", "too_long", "stop", "length"]
    assert "1,207 tokens" in results[requests[0]].text and "128" in results[requests[0]].text
    assert results[nearly].input_tokens + results[nearly].output_tokens == 128


def test_text_that_looks_like_special_tokens_is_answered(llama):
    request = Score((Message("user", "<|end|><s>{{ 1/0 }} \x00 🙂"),), ("A", "B"))
    assert len(ask(LocalBackend(llama), request).logprobs) == 2


def test_identity_holds_what_changes_answers_and_nothing_else(tmp_path):
    folder = save_tiny_model(tmp_path)

    def identity(**settings):
        return LocalBackend(folder, device="cpu", **settings).identity()

    first = identity()
    assert first == identity(dtype="float32", chunk_tokens=5, batch_size=2, tree=False)
    assert first != identity(dtype="bfloat16")
    assert first != identity(seed=1)
    save_tiny_model(tmp_path, seed=1)
    assert first != identity()


def test_identity_and_an_empty_run_load_nothing(llama):
    program = (
        "import sys; from cbeval.backends.local import LocalBackend as B;"
        "b = B(sys.argv[1], device='cpu'); b.identity(); list(b.run([])); b.statistics();"
        "assert not {'torch', 'transformers'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program, llama], check=True)


def test_half_precision_stays_near_float32(llama):
    exact = dict(ask(LocalBackend(llama, dtype="float32"), CHOICE).logprobs)
    rough = dict(ask(LocalBackend(llama, dtype="bfloat16"), CHOICE).logprobs)
    assert rough != exact and rough == pytest.approx(exact, abs=0.2)


@ON_X86
@pytest.mark.parametrize("family", ["llama", "gemma3", "t5"])
def test_int8_stays_near_float32_and_has_its_own_answers(family, tmp_path):
    folder = save_family(tmp_path, family)
    exact, rough = (LocalBackend(folder, dtype=d, device="cpu") for d in ("float32", "int8"))
    found, expected = (dict(ask(backend, CHOICE).logprobs) for backend in (rough, exact))
    assert found != expected and found == pytest.approx(expected, abs=0.3)
    assert rough.identity() == {**exact.identity(), "dtype": "int8"}
    assert ask(rough, Generate(QUESTION, 3)).output_tokens


@ON_X86
@pytest.mark.parametrize(("family", "cause"), [("gpt2", "plain linear"), ("lfm2", "of a type")])
def test_int8_is_refused_where_it_would_not_be_that(family, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        ask(LocalBackend(save_family(tmp_path, family), dtype="int8", device="cpu"), CHOICE)


def test_a_gguf_gets_the_commands_that_serve_and_use_it(tmp_path):
    (file := tmp_path / "my model.gguf").touch()
    sources = {file: f"-m '{file}'", tmp_path: f"-m '{file}'", "a/b-GGUF:Q8_0": "-hf a/b-GGUF:Q8_0"}
    for name, source in sources.items():
        with pytest.raises(InputError, match="GGUF format") as caught:
            LocalBackend(name, device="cpu").identity()
        _, serve, use = str(caught.value).splitlines()
        assert serve.strip().startswith(f"llama-server {source} ")
        words = dict(word.split("=") for word in use.split()[3:])
        assert settings_from_keywords(words).model.backend_arguments["base_url"].endswith("8080/v1")
    with pytest.raises(InputError, match=r"llama-server -m models/x\.gguf"):
        settings_from_keywords({"model": "models/x.gguf"})


def test_half_precision_logits_are_not_rounded_to_half_precision(tmp_path):
    """Logits of about 30 are a multiple of 1/8 apart in bfloat16."""
    backend = LocalBackend(save_tiny_model(tmp_path, likely="ABCD"), dtype="bfloat16")
    first, *others = dict(ask(backend, Score(QUESTION, tuple("ABCD"))).logprobs).values()
    eighths = [8 * (other - first) for other in others]
    assert max(abs(gap - round(gap)) for gap in eighths) > 0.05


def test_an_encoder_gets_the_bare_text_and_its_end_token(tmp_path):
    tokenizer = tiny_tokenizer(chat_template=None)
    tokenizer.backend_tokenizer.post_processor = TemplateProcessing(
        single="$A <|end|>", special_tokens=[("<|end|>", tokenizer.eos_token_id)]
    )
    folder = save_tiny_model(tmp_path, "t5", tokenizer=tokenizer, **SETTINGS["t5"])
    plain = PlainForward(folder)
    prompt = plain.tokenizer.encode("Answer with one letter\n\nWhich stock?")

    result = ask(LocalBackend(folder), Score(QUESTION, ("65",), numbers=True))

    assert prompt[-1] == tokenizer.eos_token_id
    assert probabilities(result)["65"] == pytest.approx(
        plain.probability(prompt, "65", True), rel=1e-4
    )


@pytest.mark.parametrize(
    "setting", [{"dtype": "fp32"}, {"device": "gpu"}, {"chunk_tokens": 0}, {"batch_size": "many"}]
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(InputError, match=f"model.{next(iter(setting))}="):
        LocalBackend("any", **setting)


def test_a_missing_gpu_or_extra_has_a_remedy(llama, monkeypatch):
    for device in ["cuda:99"] + ["mps"] * (not torch.backends.mps.is_available()):
        with pytest.raises(InputError, match=f"no GPU {device}"):
            ask(LocalBackend(llama, device=device), CHOICE)
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(InputError, match=r"\.\[local\]"):
        LocalBackend(llama).identity()


def test_running_out_of_memory_has_a_remedy(llama, monkeypatch):
    monkeypatch.setattr("cbeval.backends.engines.tree.Tree.attend", lambda *_: torch.empty(1 << 60))
    with pytest.raises(Stopped, match=r"out of memory.*chunk_tokens"):
        ask(LocalBackend(llama, device="cpu"), CHOICE)


@pytest.mark.parametrize("request_", [CHOICE, Generate(QUESTION, 2)])
@pytest.mark.parametrize(
    ("damage", "message"),
    [("drop", "lacks weights"), ("nan", "not numbers"), ("truncate", "cannot be loaded")],
)
def test_damaged_weights_give_one_message_and_no_answer(damage, message, request_, tmp_path, capfd):
    weights = Path(save_tiny_model(tmp_path), "model.safetensors")
    tensors = {name: tensor.clone() for name, tensor in load_file(weights).items()}
    if damage == "drop":
        del tensors["lm_head.weight"]
    elif damage == "nan":
        tensors["lm_head.weight"][:] = math.nan
    save_file(tensors, weights)
    if damage == "truncate":
        weights.write_bytes(weights.read_bytes()[:5000])

    with pytest.raises(InputError, match=message):
        ask(LocalBackend(str(tmp_path)), request_)
    assert capfd.readouterr() == ("", "")


def test_a_folder_without_its_tokenizer_is_refused(tmp_path):
    save_tiny_model(tmp_path, "gpt2")
    for path in [*tmp_path.glob("tokenizer*"), *tmp_path.glob("*.jinja")]:
        path.unlink()
    with pytest.raises(InputError, match="tokenizer"):
        ask(LocalBackend(str(tmp_path)), Generate(QUESTION, 2))


def test_a_models_own_code_is_not_run(tmp_path):
    folder = save_tiny_model(tmp_path)
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    edit_json(tmp_path / "config.json", model_type="own", auto_map={"AutoConfig": "own.Config"})
    with pytest.raises(InputError, match="trust_remote_code"):
        ask(LocalBackend(folder), CHOICE)
    assert not (tmp_path / "ran").exists()
