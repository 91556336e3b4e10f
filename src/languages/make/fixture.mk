FLAGS := -O2 \
  -Wall
FLAGS += -g
$(info note: building)

.PHONY: bundle
# Links it all.
bundle: main.o $(SOURCES:.c=.o)
	cc -o bundle main.o
ifdef STRIP
	strip bundle; echo done: yes
endif

bundle: FLAGS = -g
check test:: bundle
%.o: %.c
	cc -c $<

define announce
inner: rule
endef

docker\:build my\ notes: docker\:login
