GO ?= go
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)

PROGRAMS = . ./knight/judge/knightcheck
LDFLAGS = -s -w -X main.version=$(VERSION)
PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
STATICCHECK = honnef.co/go/tools/cmd/staticcheck@v0.8.2
# What an archive holds beside the programs, so that its README works without Go.
SHIPPED = README.md _build/submission.go _build/submission-spoj.go \
	testdata/sample.* testdata/all-pairs.* testdata/spoj/all-pairs.* testdata/mixed.*
SHA256 = $(shell command -v sha256sum || echo shasum -a 256)

.PHONY: build test lint bench submission install dist clean

build:
	$(GO) build -trimpath -ldflags '$(LDFLAGS)' -o _build/ $(PROGRAMS)

test:
	$(GO) test ./...

lint:
	@untidy=$$("$$($(GO) env GOROOT)/bin/gofmt" -l *.go knight) && test -z "$$untidy" || \
		{ echo "gofmt: $$untidy" >&2; exit 1; }
	$(GO) vet ./...
	GOOS=windows $(GO) vet ./...
	$(GO) run $(STATICCHECK) ./...

bench:
	$(GO) test -p 1 -run '^$$' -bench . -benchmem ./knight ./knight/judge

submission:
	$(GO) run ./knight/judge/bundle

install:
	$(GO) install -trimpath -ldflags '$(LDFLAGS)' $(PROGRAMS)

dist: submission
	rm -rf _build/dist
	set -e; for platform in $(PLATFORMS); do \
		name=knightmoves-$$platform; \
		for file in $(SHIPPED); do \
			mkdir -p _build/dist/$$name/$$(dirname $$file); \
			cp $$file _build/dist/$$name/$$file; \
		done; \
		CGO_ENABLED=0 GOOS=$${platform%-*} GOARCH=$${platform#*-} \
			$(GO) build -trimpath -ldflags '$(LDFLAGS)' -o _build/dist/$$name/ $(PROGRAMS); \
		case $$platform in \
		windows-*) (cd _build/dist && zip -qr $$name.zip $$name) ;; \
		*) tar -C _build/dist -czf _build/dist/$$name.tar.gz $$name ;; \
		esac; \
		rm -r _build/dist/$$name; \
	done
	cd _build/dist && $(SHA256) knightmoves-* > SHA256SUMS

clean:
	rm -rf _build
